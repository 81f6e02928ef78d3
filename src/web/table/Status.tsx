import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatMoney } from "../../money/amounts.js";
import type { OpenGame } from "../games/OpenGame.js";
import { lazy } from "../parts/lazy.js";
import { Amount } from "../play/Amount.js";
import { leftToBet } from "./betting.js";
import { shortMoney } from "./chips.js";
import type { Scene } from "./scene.js";

const PlayersSheet = lazy(async () => (await import("./PlayersSheet.js")).PlayersSheet);

/** For someone alone: their purse, and how much of it is not yet down. */
export function Purse({ scene: { rules, seats } }: { scene: Scene }): VNode {
  const [player] = seats;
  return (
    <p class="own-purse">
      <small>
        {player.bets.length > 0 ? `${shortMoney(leftToBet(player), rules.currency, 10)} left of` : "Purse"}
      </small>{" "}
      <Amount id="purse" text={formatMoney(player.purse, rules.currency)} />
    </p>
  );
}

export function PlayersButton({ game }: { game: OpenGame }): VNode {
  const isOpen = useSignal(false);
  const show = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  return (
    <>
      <button type="button" class="bar-button" aria-haspopup="dialog" onClick={show(true)}>
        Players
      </button>
      {isOpen.value && <PlayersSheet game={game} onClose={show(false)} />}
    </>
  );
}
