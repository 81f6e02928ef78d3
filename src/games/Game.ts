import type { Dice } from "../dice/Dice.js";
import { TridiceError } from "../support/errors.js";
import { quote } from "../support/text.js";
import type { Combination } from "./duel/Combination.js";
import type { TurnResult } from "./duel/DiceGame.js";
import type { TurnEvent } from "./duel/turn.js";
import type { PossibleNets } from "./Outcome.js";
import type { RuleSet } from "./RuleSet.js";
import type { BetResult } from "./table/TableGame.js";
import type { Wager } from "./table/wagers.js";

/** A place in a game, known by its position in the list of seats. Money is in dollars. */
export interface Seat {
  /** Empty for someone alone at a table. */
  readonly name: string;
  readonly purse: number;
  /** All the money that the player came with, which is never counted as won. */
  readonly brought: number;
  /** A player who leaves keeps their seat and purse, to come back to. */
  readonly present: boolean;
  /** At a table: the bets that are down for the next throw. */
  readonly bets: readonly Wager[];
  /** At a table: the bets of the last round in which the player staked. */
  readonly lastBets: readonly Wager[];
}

/** One thing that happens in a game, whether a player or the dice decide it. */
export type GameMove =
  /** Opens a turn of a duel. */
  | { readonly type: "stake"; readonly stake: number }
  /** Makes these all the bets that a seat has down. None takes them back. */
  | { readonly type: "lay"; readonly seat: number; readonly bets: readonly Wager[] }
  /** No more bets: the throw comes next. */
  | { readonly type: "close" }
  /** `lay` for the first seat and `close` in one. */
  | { readonly type: "bets"; readonly bets: readonly Wager[] }
  | { readonly type: "join"; readonly name: string; readonly amount?: number }
  | { readonly type: "leave"; readonly seat: number }
  | TurnEvent;

/** What a game needs next. The keys after `seat` tell how a duel's turn stands. */
export interface Awaiting {
  readonly type: "stake" | "bets" | "toss" | "throw" | "choice" | "over";
  /** Whose move it is, unless it is anyone's or the dealer's. */
  readonly seat?: number;
  readonly throwsMade?: number;
  readonly throwsLeft?: number;
  readonly held?: Combination;
  readonly toBeat?: Combination;
}

/** What a round did to one seat. */
export interface SeatResult {
  readonly seat: number;
  /** 0 for a player who sat the round out. */
  readonly stake: number;
  readonly net: number;
  readonly purse: number;
  readonly bets: readonly BetResult[];
}

export interface Settlement {
  /** One for each player who was present. */
  readonly results: readonly SeatResult[];
  /** Every throw of the round. At a table there is one. */
  readonly throws: readonly Dice[];
  /** In a duel: the whole turn. */
  readonly turn?: TurnResult;
}

/** A game as it is played: it has seats, awaits a move, and settles a round as a net for each seat. */
export interface Game {
  readonly rules: RuleSet;
  /** What this game calls a round. */
  readonly roundName: "round" | "turn";
  seats(): readonly Seat[];
  /** A seat's name, safe to print. */
  labelOf(seat: number): string;
  awaiting(): Awaiting;
  /** Takes a move or refuses it whole. Gives the round, if the move settles one. */
  play(move: GameMove): Settlement | undefined;
  /** The best move for the seat that is awaited, where the rules leave it a choice. */
  bestMove(): GameMove | undefined;
  /** Goes back to the start of a round, with the seats as they were then. */
  rewind(seats: readonly Seat[]): void;
  /** What a seat could have netted in a round, on what it really staked. */
  possibleNets(round: Settlement, result: SeatResult): PossibleNets;
}

export function newSeat(name: string, purse: number): Seat {
  return { name, purse, brought: purse, present: true, bets: [], lastBets: [] };
}

export function refuseOutOfTurn(move: GameMove, { type }: Awaiting): never {
  const state = type === "over" ? "The game is over" : `The game awaits "${type}"`;
  throw new TridiceError("out-of-turn", `${state}, so ${quote(move.type)} is out of turn.`);
}
