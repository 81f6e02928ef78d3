import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Spot } from "../../games/table/spots.js";
import { formatMoney } from "../../money/amounts.js";
import type { OpenGame, Shown } from "../games/OpenGame.js";
import { announce } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { lazy } from "../parts/lazy.js";
import { GameOver, UndoThrow, undoneText } from "../play/controls.js";
import { Keypad } from "../play/Keypad.js";
import { Amount } from "../play/labels.js";
import { Screen } from "../play/Screen.js";
import { useMoves } from "../play/useMoves.js";
import { type Timed, useReveal } from "../play/useReveal.js";
import { leftToBet, useBetting } from "./betting.js";
import { shortMoney } from "./chips.js";
import { Dock } from "./Dock.js";
import { Felt } from "./Felt.js";
import { Ledger, useLedgerRoom } from "./Ledger.js";
import { type Scene, sceneOf } from "./scene.js";
import { RecentThrows, spokenText, Tray } from "./Tray.js";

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

import "./table.css";

const Seating = lazy(async () => (await import("./Seating.js")).Seating);
const TableMenu = lazy(async () => (await import("./TableMenu.js")).TableMenu);

const TUMBLE_MILLISECONDS = 700;

/** A press of Throw this soon after another is its echo, and is not told that no bets are down. */
const ECHO_MILLISECONDS = 1500;

function tumbleOf({ steps }: Shown): Timed[] {
  return steps.at(-1)?.round ? [{ milliseconds: TUMBLE_MILLISECONDS }] : [];
}

function adviceFor({ together, seat }: Scene): string {
  if (seat < 0) return "Nobody is at the table. Seat someone under Players.";
  return together ? "Pick a player and a chip, then tap a spot" : "Pick a chip, then tap a spot";
}

function endingOf({ rules, together }: Scene): string {
  const least = `the minimum bet of ${formatMoney(rules.minBet, rules.currency)}`;
  return together ? `Nobody can cover ${least}` : "The purse cannot cover another bet";
}

/** Any table game, for one player or many, with the program's dice or real ones. */
export function TableView({ game }: { game: OpenGame }): VNode {
  const shown = game.shown.value;
  const preferences = game.preferences.value;
  const { progress } = game.session;
  const reveal = useReveal(game, tumbleOf);
  const scene = sceneOf(game, reveal.frame !== undefined);
  const { rules, seats, seat, together } = scene;
  const moves = useMoves(game);
  const betting = useBetting(game, moves, seat);
  const entries = useLedgerRoom(scene);
  const thrownAt = useRef(0);

  const awaited = scene.tumbling ? "bets" : shown.awaiting.type;
  const undone = undoneText(game);
  useEffect(() => {
    const step = shown.steps.at(-1);
    if (step) announce(undone ?? spokenText(sceneOf(game, false), step));
  }, [shown]);

  const add = (spot: Spot): void => {
    if (seat < 0) moves.setFault(adviceFor(scene));
    else betting.add(spot, scene.chip);
  };
  const choose = (key: "chip" | "seat", value: string | number): void => {
    moves.setFault("");
    game.prefer(key, value);
  };
  const throwDice = (): void => {
    const hasBets = progress.game.seats().some(({ bets }) => bets.length > 0);
    reveal.skip();
    if (!hasBets && Date.now() - thrownAt.current < ECHO_MILLISECONDS) return;
    if (hasBets) thrownAt.current = Date.now();
    if (hasBets && progress.hasRealDice()) settle();
    void moves.attempt(() => [{ type: "close" }]);
  };
  // Laying any bets again, even the same ones, opens the betting.
  const reopen = (): void => {
    settle();
    void moves.attempt(() => [{ type: "lay", seat, bets: seats[seat].bets }]);
  };

  return (
    <Screen
      game={game}
      status={together ? <PlayersButton game={game} /> : <Purse scene={scene} />}
      menu={<TableMenu game={game} />}
    >
      <div class="stage table-stage" style={{ "--entries": entries }}>
        <Tray
          scene={scene}
          advice={undone ?? (awaited === "throw" ? "Throw the dice, and enter them" : adviceFor(scene))}
          fault={moves.fault}
        >
          <UndoThrow game={game} moves={moves} />
        </Tray>
        <div class="layout">
          {together && (
            <Seating
              scene={scene}
              onChoose={(chosen) => choose("seat", chosen)}
              onRepeatAll={betting.repeatAll}
            />
          )}
          <Felt scene={scene} showOdds={preferences.odds === true} onAdd={add} onTakeOff={betting.takeOff} />
        </div>
        <Ledger scene={scene} onTakeOff={betting.takeOff} />
        <RecentThrows scene={scene} rounds={progress.rounds} />
        {awaited === "over" && <GameOver game={game} text={endingOf(scene)} />}
        {awaited === "throw" && (
          <Keypad
            type="throw"
            prompt="The throw"
            named={rules.faces}
            onEntered={(move) => moves.attempt(() => [move])}
          >
            <button type="button" onClick={reopen}>
              Bets
            </button>
          </Keypad>
        )}
        {awaited === "bets" && (
          <Dock
            scene={scene}
            betting={betting}
            hasRealDice={progress.hasRealDice()}
            onChip={(chip) => choose("chip", chip)}
            onThrow={throwDice}
          />
        )}
      </div>
    </Screen>
  );
}
