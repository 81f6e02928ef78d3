import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatMoney } from "../../money/formatMoney.js";
import { colourOf, Who } from "../play/Who.js";
import { leftToBet } from "./betting.js";
import type { Scene } from "./scene.js";

/** Everyone at the table with their purse. Taps on the felt bet for the one who is chosen. */
export function PlayerStrip({ scene, onChoose }: { scene: Scene; onChoose: (seat: number) => void }): VNode {
  const { rules, seats, nameOf } = scene;
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [scene.seat]);
  return (
    <div class="players" role="radiogroup" aria-label="Who is betting" ref={strip}>
      {seats.map(
        (player, seat) =>
          player.present && (
            <label key={seat} class={seat === scene.seat ? "player chosen" : "player"} style={colourOf(seat)}>
              <input
                type="radio"
                name="player"
                checked={seat === scene.seat}
                onChange={() => onChoose(seat)}
              />
              <Who seat={seat} name={nameOf(seat)} />{" "}
              <span class="purse">
                {player.bets.length > 0 && `${money(leftToBet(player))} of `}
                <b>{money(player.purse)}</b>
              </span>
            </label>
          ),
      )}
    </div>
  );
}
