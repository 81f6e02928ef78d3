import type { Cents } from "../money/cents.js";

/** What the person and their opponent hold as a round begins. */
export interface Purses {
  readonly own: Cents;
  readonly opponent: Cents;
}

/**
 * One way that a round can end. For analysis a round is a list of these, which each game makes
 * with the function that settles its live rounds.
 */
export interface Outcome {
  /** Its chance is its share of the list's total weight. */
  readonly weight: bigint;
  /**
   * The person's net on a stake. At a table the stake is a whole multiple of all the listed bets
   * together. Nobody pays more than their purse holds; with no `purses`, nobody runs short.
   */
  net(stake: Cents, purses?: Purses): Cents;
}

/** By outcome, as doubles. */
export function chancesOf(outcomes: readonly Outcome[]): number[] {
  const total = Number(outcomes.reduce((sum, { weight }) => sum + weight, 0n));
  return outcomes.map(({ weight }) => Number(weight) / total);
}

/** What a round may net, and the chance of each. */
export interface PossibleNets {
  readonly nets: readonly Cents[];
  readonly chances: readonly number[];
}

export function possibleNetsOf(outcomes: readonly Outcome[], stake: Cents, purses?: Purses): PossibleNets {
  return { nets: outcomes.map((outcome) => outcome.net(stake, purses)), chances: chancesOf(outcomes) };
}
