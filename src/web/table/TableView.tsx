import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { netOf } from "../../games/Game.js";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { announce } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { lazy } from "../parts/lazy.js";
import { BarButton, GameOver } from "../play/controls.js";
import type { GameProps, Preferences } from "../play/game.js";
import { TABLE_TUMBLE_MILLISECONDS, useChange, useMoves, useOpening, useReveal } from "../play/hooks.js";
import { Amount } from "../play/labels.js";
import { Keypad, PlayersSheet, Screen, UndoThrow, useEnteredFaces } from "../play/Screen.js";
import { leftToBet, useBetting } from "./betting.js";
import { shortMoney } from "./chips.js";
import { Dock } from "./Dock.js";
import { Felt } from "./Felt.js";
import { Ledger } from "./Ledger.js";
import { isCrowded } from "./layout.js";
import { type Scene, sceneOf } from "./scene.js";
import { RecentThrows, spokenText, Tray } from "./Tray.js";
import "./table.css";

const Seating = lazy(async () => (await import("./Seating.js")).Seating);
const TableMenu = lazy(async () => (await import("./sheets.js")).TableMenu);
const PastThrows = lazy(async () => (await import("./sheets.js")).PastThrows);

const TUMBLE = { milliseconds: TABLE_TUMBLE_MILLISECONDS };

/** A press of Throw this soon after another is a double tap, and is not told that no bets are down. */
const DOUBLE_TAP_MILLISECONDS = 1500;

const PURSE_LETTERS = 10;

/** One player's purse, and how much of it is not yet down. */
function Purse({ scene: { rules, seats }, seat }: { scene: Scene; seat: number }): VNode {
  const player = seats[seat];
  const left = shortMoney(leftToBet(player), rules.currency, PURSE_LETTERS);
  return (
    <p class="own-purse">
      <small>{player.bets.length > 0 ? `${left} left of` : "Purse"}</small>{" "}
      <Amount id="purse" text={formatMoney(player.purse, rules.currency)} />
    </p>
  );
}

/** What the house or the banker has won so far. */
function BankTotal({ scene: { view, rules, seats } }: { scene: Scene }): VNode {
  const net = view.banker === undefined ? view.house : netOf(seats[view.banker]);
  return (
    <p class="own-purse">
      <small>{view.banker === undefined ? "House" : "Banker"}</small>{" "}
      <Amount id="bank" text={formatNet(net, rules.currency)} />
    </p>
  );
}

function adviceFor({ view, viewer, seat, own }: Scene): string {
  if (view.awaiting.type === "throw")
    return viewer.mayThrow ? "Throw the dice, and enter them" : "No more bets";
  if (own !== undefined && own === view.banker) return "You hold the bank. The others bet against you";
  if (seat === undefined) return viewer.maySeat ? "Seat someone under Players" : "Waiting for the bets";
  return own === undefined ? "Pick a player and a chip, then tap a spot" : "Pick a chip, then tap a spot";
}

function endingOf({ rules, view }: Scene): string {
  const least = `the minimum bet of ${formatMoney(rules.minBet, rules.currency)}`;
  return view.together ? `Nobody can cover ${least}` : "The purse cannot cover another bet";
}

/** Any table game, for one player or many, with the program's dice or real ones. */
export function TableView(game: GameProps<TableRules>): VNode {
  const { view, viewer, frame } = game;
  const reveal = useReveal(view, (before) => (view.rounds > before.rounds ? [TUMBLE] : []));
  const scene = sceneOf(game, reveal.moment !== undefined);
  const moves = useMoves(game);
  const betting = useBetting(scene, frame, moves);
  const entry = { game, moves, entered: useEnteredFaces(view) };
  const [players, pastRounds] = [useOpening(), useOpening()];
  const thrownAt = useRef(0);
  const awaited = scene.tumbling ? "bets" : view.awaiting.type;
  const entersDice = awaited === "throw" && view.realDice && viewer.mayThrow;

  useChange(view.rounds, (before) => {
    if (view.last && view.rounds > before) announce(spokenText(scene, view.last));
  });

  const choose = (changes: Preferences): void => {
    moves.setFault("");
    frame.prefer(changes);
  };
  const throwDice = (): void => {
    const hasBets = game.latest().seats.some(({ bets }) => bets.length > 0);
    reveal.skip();
    if (!hasBets && Date.now() - thrownAt.current < DOUBLE_TAP_MILLISECONDS) return;
    if (hasBets) thrownAt.current = Date.now();
    if (hasBets && view.realDice) settle();
    void moves.play(() => [{ type: "close" }]);
  };
  // Laying any bets again, even the same ones, opens the betting.
  const reopen = (seat: number): void => {
    settle();
    void moves.play(({ seats }) => [{ type: "lay", seat, bets: seats[seat].bets }]);
  };

  const status = (
    <>
      {scene.own === undefined ? <BankTotal scene={scene} /> : <Purse scene={scene} seat={scene.own} />}
      {view.together && <BarButton label="Players" icon="people" onPress={players.open} />}
      <BarButton label="Past rounds" icon="history" onPress={pastRounds.open} />
    </>
  );
  return (
    <Screen
      game={game}
      moves={moves}
      isRevealing={scene.tumbling}
      status={status}
      menu={<TableMenu frame={frame} />}
    >
      <div class="stage table-stage" data-busy={view.together || isCrowded(view.rules) || undefined}>
        <Tray scene={scene} advice={moves.remark || adviceFor(scene)} fault={moves.fault}>
          {view.realDice && <UndoThrow {...entry} />}
        </Tray>
        <div class="layout">
          {scene.own === undefined && (
            <Seating scene={scene} onChoose={(seat) => choose({ seat })} onRepeatAll={betting.repeatAll} />
          )}
          <Felt
            scene={scene}
            showOdds={frame.preferences.odds === true}
            onAdd={betting.add}
            onTakeOff={betting.takeOff}
          />
        </div>
        <Ledger scene={scene} onTakeOff={betting.takeOff} onDetails={pastRounds.open} />
        <RecentThrows scene={scene} />
        {awaited === "over" && <GameOver game={game} text={endingOf(scene)} onPlayers={players.open} />}
        {entersDice && (
          <Keypad {...entry} prompt="The throw">
            {scene.seat !== undefined && (
              <button type="button" onClick={() => reopen(scene.seat as number)}>
                Bets
              </button>
            )}
          </Keypad>
        )}
        {awaited !== "over" && !entersDice && (scene.seat !== undefined || viewer.mayThrow) && (
          <Dock
            scene={scene}
            betting={betting}
            isPending={moves.pending().length > 0}
            onChip={(chip) => choose({ chip })}
            onThrow={viewer.mayThrow ? throwDice : undefined}
          />
        )}
      </div>
      {players.isOpen && <PlayersSheet game={game} shown={scene.view} onClose={players.close} />}
      {pastRounds.isOpen && <PastThrows game={game} scene={scene} onClose={pastRounds.close} />}
    </Screen>
  );
}
