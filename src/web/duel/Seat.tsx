import type { VNode } from "preact";
import type { Combination } from "../../games/duel/Combination.js";
import { SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/amounts.js";
import { capitalised } from "../../support/text.js";
import { describeThrow, resultText } from "../../wording/duel.js";
import { bankerOf } from "../../wording/hands.js";
import { DiceRow } from "../parts/Dice.js";
import { Amount } from "../play/Amount.js";
import { colourOf, Who } from "../play/Who.js";
import type { Scene } from "./scene.js";

const MOST_EARLIER = 4;

/** What a throw is worth, over what it looks like: "4 points", "pair of 2s and a 5". */
function Score({ thrown }: { thrown: Combination }): VNode {
  const [look, ...worth] = describeThrow(thrown).split(": ");
  return (
    <>
      <b>{capitalised(worth.join(": ") || look)}</b> {worth.length > 0 && <span>{look}</span>}
    </>
  );
}

/** One player: their purse, their latest throw, and under it the ones before. */
export function Seat({ scene, seat }: { scene: Scene; seat: number }): VNode {
  const { duel, settled } = scene;
  const { rules } = duel;
  const side = SIDES[seat];
  const throws = scene.turn?.[side] ?? [];
  const isToPlay = scene.toPlay === seat && scene.awaited !== "stake";
  const tumbling = isToPlay && scene.tumbling;
  const latest = tumbling ? undefined : throws.at(-1);
  const earlier = (latest ? throws.slice(0, -1) : throws).slice(-MOST_EARLIER);
  const made = throws.length + Number(tumbling);
  return (
    <div
      class={`seat ${isToPlay ? "to-play" : ""} ${settled?.winner === side ? "winner" : ""}`}
      style={colourOf(seat)}
    >
      <div class="seat-head">
        <h2>
          <Who seat={seat} name={duel.labelOf(seat)} />
        </h2>
        {bankerOf(rules) === side && <small class="banker">Banker</small>}
        <Amount id={`${side}-purse`} text={formatMoney(scene.purses[seat], rules.currency)} />
      </div>
      <div class="hand">
        <DiceRow faces={latest?.dice.faces} tumbling={tumbling} />
        <p class="score">
          {latest && <span class="unseen">{latest.dice.faces.join(", ")}: </span>}
          {latest && <Score thrown={latest} />}
          {settled && throws.length === 0 && <small>Does not throw</small>}
          <small>
            {made > 0 && `Throw ${made}${rules.tries === "unlimited" ? "" : ` of ${rules.tries}`}`}
          </small>
        </p>
      </div>
      <ol class="earlier">
        {earlier.map((thrown, at) => (
          <li key={at}>
            <DiceRow faces={thrown.dice.faces} />
            <span class="unseen">{thrown.dice.faces.join(", ")}: </span>
            <span>{thrown.isScoring() ? `gave up ${resultText(thrown)}` : "no score"}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
