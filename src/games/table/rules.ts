import type { Faces, NamedFace } from "../../dice/faces.js";
import type { Weights } from "../../dice/weights.js";
import { DEFAULT_CURRENCY } from "../../money/amounts.js";
import { STARTING_PURSE } from "../../money/cents.js";
import type { Odds, Payout } from "./payouts.js";

/** Some throws, by their total or listed one by one, and what they pay. Odds of 0 return the stake. */
export interface Case {
  readonly totals?: readonly number[];
  readonly rolls?: readonly Faces[];
  readonly pays: Payout;
}

/** When a bet wins, and what it then pays. */
export type Condition =
  /** A spot for each face, with the payouts for one, two and three dice. */
  | { readonly when: "face"; readonly pays: readonly [Payout, Payout, Payout] }
  /** A spot for each pair of different faces, which must both show. */
  | {
      readonly when: "two-faces";
      /** If they differ: the payouts when each face shows once, and when either shows twice. */
      readonly tiers?: readonly [Payout, Payout];
      /** With `tiers`, the better of them. */
      readonly pays: Odds;
    }
  | { readonly when: "any-triple"; readonly pays: Odds }
  | {
      readonly when: "total";
      readonly totals: readonly number[];
      readonly triplesLose: boolean;
      readonly pays: Odds;
    }
  /** Each roll has its faces from lowest to highest, and wins in any order. */
  | { readonly when: "rolls"; readonly rolls: readonly Faces[]; readonly pays: Odds }
  /** The first case that fits counts, and with none the bet loses. `pays` is the best of their payouts. */
  | { readonly when: "cases"; readonly cases: readonly Case[]; readonly pays: Odds };

export type Bet = Condition & {
  /** In lower case. */
  readonly name: string;
  readonly label?: string;
  /** Shown in place of the generated words for when it wins. */
  readonly description?: string;
  /** A cap for each of this bet's spots, on top of the table's. */
  readonly maxBet?: number;
};

/** A table's rule set. Money is in dollars, and `minBet` and `maxBet` apply to each spot. */
export interface TableRules {
  readonly kind: "table";
  readonly name: string;
  readonly currency: string;
  readonly purse: number;
  readonly minBet: number;
  readonly maxBet?: number;
  /** For picture dice: the faces 1 to 6. */
  readonly faces?: readonly NamedFace[];
  /** For loaded dice. The dice are fair when it is left out. */
  readonly weights?: Weights;
  readonly bets: readonly Bet[];
}

export const EMPTY_TABLE: TableRules = {
  kind: "table",
  name: "Dice table",
  currency: DEFAULT_CURRENCY,
  purse: STARTING_PURSE,
  minBet: 1,
  bets: [],
};

export const LOWEST_TOTAL = 3;
export const HIGHEST_TOTAL = 18;

export function totalsBetween(lowest: number, highest: number): number[] {
  return Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
}

/** Ascending totals as runs: 3, 4, 5, 9 gives 3 to 5, and 9 to 9. */
export function runsOf(totals: readonly number[]): [number, number][] {
  const ends = totals.filter((total) => !totals.includes(total + 1));
  return totals.filter((total) => !totals.includes(total - 1)).map((start, run) => [start, ends[run]]);
}

/** The cap on each spot of a bet, in dollars. `Infinity` when there is none. */
export function capOn(rules: TableRules, bet: Bet): number {
  return Math.min(rules.maxBet ?? Infinity, bet.maxBet ?? Infinity);
}

/** Freezes a rule set all the way down, as what is computed from one is cached. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
