import type { Weights } from "../../dice/weights.js";
import { DEFAULT_CURRENCY } from "../../money/amounts.js";
import { STARTING_PURSE } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { quote } from "../../support/text.js";
import type { Hand, NoScore } from "./hands.js";

export const SIDES = ["human", "computer"] as const;
export const PAIR_SCORES = ["lesser", "odd-die"] as const;
export const LEADS = [...SIDES, "toss"] as const;

/** Keeps the ways in a turn, 216 to the power of both players' tries, within the range of a double. */
export const MAX_TRIES = 50;

/** Stakes are whole dollars, so this is also their step. */
export const MIN_STAKE = 1;

export type Side = (typeof SIDES)[number];
export type PairScore = (typeof PAIR_SCORES)[number];

/** A duel's rule set. Money is in whole dollars. */
export interface DuelRules {
  readonly kind: "duel";
  readonly name: string;
  readonly currency: string;
  readonly purse: number;
  /** The same as `purse` when left out. */
  readonly computerPurse?: number;
  readonly maxBet?: number;
  /** Throws per turn. */
  readonly tries: number | "unlimited";
  /** A pair scores the lesser of its sum and the odd die, or simply the odd die. */
  readonly pairScore: PairScore;
  /** Whether a player with throws left may give up a score and throw again. */
  readonly rerolls: boolean;
  /** Who throws first. With `toss` one die decides each turn, and odd means the person. */
  readonly lead: (typeof LEADS)[number];
  /** The scoring throws from best to worst, in place of the standard ones and `pairScore`. */
  readonly hands?: readonly Hand[];
  readonly noScore?: NoScore;
  /** For loaded dice. The dice are fair when it is left out. */
  readonly weights?: Weights;
}

export const DUEL: DuelRules = Object.freeze({
  kind: "duel",
  name: "Duel",
  currency: DEFAULT_CURRENCY,
  purse: STARTING_PURSE,
  tries: 5,
  pairScore: "lesser",
  rerolls: false,
  lead: "human",
});

export function checkWholeDollars(dollars: number): number {
  if (Number.isInteger(dollars) && dollars >= MIN_STAKE) return dollars;
  throw new TridiceError(
    "bad-amount",
    `The duel takes whole dollars, from ${MIN_STAKE} up, not ${quote(dollars)}.`,
  );
}

export function startingPurses(rules: DuelRules): Record<Side, number> {
  return { human: rules.purse, computer: rules.computerPurse ?? rules.purse };
}

/** The largest stake that both purses and the cap allow, in dollars. */
export function largestStake(rules: DuelRules, purse: number, computerPurse: number): number {
  return Math.floor(Math.min(purse, computerPurse, rules.maxBet ?? Infinity));
}

export function opponentOf(side: Side): Side {
  return side === "human" ? "computer" : "human";
}
