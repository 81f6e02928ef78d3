import type { DiceGame } from "../games/duel/DiceGame.js";
import type { Side } from "../games/duel/rules.js";
import type { TableGame } from "../games/table/TableGame.js";
import { TridiceError } from "../support/TridiceError.js";
import type { DuelRound, Move, Step, TableRound } from "./moves.js";

/** The type of move that comes next. */
export type Next = Move["type"] | "over";

function outOfTurn(move: Move, next: Next): never {
  const awaited = next === "over" ? "The game is over" : `The game awaits "${next}"`;
  throw new TridiceError("out-of-turn", `${awaited}, so "${move.type}" is out of turn.`);
}

/** A duel as a run of moves, with the rounds so far. */
export class DuelPlay {
  readonly kind = "duel";
  readonly game: DiceGame;
  readonly startingPurses: Readonly<Record<Side, number>>;
  readonly rounds: DuelRound[] = [];

  constructor(game: DiceGame) {
    this.game = game;
    const [human, computer] = [game.getPlayer("human"), game.getPlayer("computer")];
    this.startingPurses = { human: human.getBalance(), computer: computer.getBalance() };
  }

  next(): Next {
    return this.game.awaiting()?.type ?? (this.game.isOver() ? "over" : "stake");
  }

  /** The computer's choice, when it has one to make. */
  computersMove(): Move | undefined {
    const awaited = this.game.awaiting();
    if (awaited?.type !== "choice" || awaited.side !== "computer") return undefined;
    return { type: "choice", choice: this.game.bestChoice() };
  }

  apply(move: Move): Step<DuelRound> {
    if (move.type === "bets" || move.type !== this.next()) return outOfTurn(move, this.next());
    if (move.type === "stake") {
      this.game.beginTurn(move.stake);
      return { move };
    }
    const awaited = this.game.awaiting();
    const result = this.game.step(move);
    if (!result) return { move, awaited };
    const round = { round: this.rounds.length + 1, ...result };
    this.rounds.push(round);
    return { move, awaited, round };
  }
}

/** A game at a table as a run of moves, with the rounds so far. */
export class TablePlay {
  readonly kind = "table";
  readonly game: TableGame;
  readonly startingPurses: { readonly human: number };
  readonly rounds: TableRound[] = [];

  constructor(game: TableGame) {
    this.game = game;
    this.startingPurses = { human: game.getPurse() };
  }

  next(): Next {
    if (this.game.getOpenBets()) return "throw";
    return this.game.isOver() ? "over" : "bets";
  }

  computersMove(): undefined {
    return undefined;
  }

  apply(move: Move): Step<TableRound> {
    if (move.type === "bets" && this.next() === "bets") {
      this.game.placeBets(move.bets);
      return { move };
    }
    if (move.type !== "throw" || this.next() !== "throw") return outOfTurn(move, this.next());
    const round = { round: this.rounds.length + 1, ...this.game.settle(move.dice) };
    this.rounds.push(round);
    return { move, round };
  }
}

export type Play = DuelPlay | TablePlay;

/** The person's purse at the start and after each round. */
export function pursesOf(play: Play): number[] {
  return [play.startingPurses.human, ...play.rounds.map(({ purse }) => purse)];
}
