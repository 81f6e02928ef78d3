import { type Signal, signal } from "@preact/signals";
import { DiceGame } from "../../games/duel/DiceGame.js";
import type { DuelRules, Side } from "../../games/duel/rules.js";
import type { TableRules } from "../../games/table/rules.js";
import { TableGame } from "../../games/table/TableGame.js";
import { Player } from "../../money/Player.js";
import type { DiceSetting } from "../../play/DiceSupply.js";
import type { Move, Step } from "../../play/moves.js";
import { DuelPlay, type Play, TablePlay } from "../../play/plays.js";
import { notice, refusalOf } from "../notices.js";
import { readStored } from "../storage.js";
import { currentKeyOf, Game } from "./Game.js";

/** The game on show in each view. */
export const current = {
  table: signal<Game<TablePlay> | undefined>(undefined),
  duel: signal<Game<DuelPlay> | undefined>(undefined),
};

/** Rules from the lab, waiting for the players' names. */
export const offeredDuel = signal<DuelRules | undefined>(undefined);

export function show(game: Game): void {
  (current[game.session.play.kind] as Signal<Game | undefined>).value = game;
}

/** Shows a stored game, and finishes any throw that it was left in. Throws if it is damaged. */
export function openStored(key: string): Game {
  const game = Game.load(new TextEncoder().encode(readStored(key) ?? ""), "Saved game", key);
  game.advance();
  show(game);
  return game;
}

export function startTable(rules: TableRules, dice: DiceSetting): Game<TablePlay> {
  const game = Game.start(new TablePlay(new TableGame({ rules })), dice);
  show(game);
  return game;
}

export function startDuel(rules: DuelRules, names: Record<Side, string>, dice: DiceSetting): Game<DuelPlay> {
  const duel = new DiceGame(new Player(names.human), new Player(names.computer), { rules });
  duel.setUp();
  const game = Game.start(new DuelPlay(duel), dice);
  show(game);
  return game;
}

function reopen(key: string): void {
  const fault = refusalOf(() => openStored(key));
  if (fault) notice.value = `${fault} The game is left as it was, and can be exported under Saved.`;
}

/** Plays a move, unless another tab has moved first. That tab's game is then shown instead. */
export function playMove(game: Game, move: Move): Step[] {
  if (!game.isBehind()) return game.advance(move);
  notice.value = "This game moved on in another tab. It is now up to date here.";
  reopen(game.key);
  return [];
}

for (const kind of ["table", "duel"] satisfies Play["kind"][]) {
  const key = readStored(currentKeyOf(kind));
  if (key !== undefined && readStored(key) !== undefined) reopen(key);
  addEventListener("storage", () => {
    const game = current[kind].peek();
    if (game?.isBehind()) reopen(game.key);
  });
}
