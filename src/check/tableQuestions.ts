import { ALL_ROLLS, type Dice } from "../dice/Dice.js";
import { payoutOn } from "../games/table/bets.js";
import { netPerDollar } from "../games/table/payouts.js";
import type { Spot } from "../games/table/spots.js";
import type { Answer } from "./Quiz.js";

/** Cutting these cents off and rounding them give different answers, as does rounding a win to the cent. */
export const STAKE_WITH_CENTS = 2.77;

/** In dollars. The plainest is first, so that examples use it. */
const STAKES: readonly number[] = [5, STAKE_WITH_CENTS, 0];

/** 0.0001, and a hair more so that an answer just that far out is not lost to floating point. */
const TOLERANCE = 0.000_100_001;

export interface BetQuestion {
  readonly dice: Dice;
  readonly spot: Spot;
  readonly stake: number;
}

export interface AnsweredBet extends BetQuestion {
  /** The right net on $1. */
  readonly rate: number;
  /** The right net. */
  readonly net: number;
  readonly given: Answer;
}

/** Every stake on every spot and roll. */
export function questionsOn(spots: readonly Spot[]): BetQuestion[] {
  return STAKES.flatMap((stake) => spots.flatMap((spot) => ALL_ROLLS.map((dice) => ({ dice, spot, stake }))));
}

/** "3 3 2 single:3 5" */
export function questionLine({ dice, spot, stake }: BetQuestion): string {
  return `${dice.faces.join(" ")} ${spot.name.replace(/\s/g, "-")} ${stake}`;
}

export function rateOn(spot: Spot, dice: Dice): number {
  return netPerDollar(payoutOn(spot, dice));
}

export function withAnswer(question: BetQuestion, given: Answer): AnsweredBet {
  const rate = rateOn(question.spot, question.dice);
  return { ...question, rate, net: rate * question.stake, given };
}

export function sameAnswer(one: Answer, other: Answer): boolean {
  return one === undefined || other === undefined ? one === other : Math.abs(one - other) <= TOLERANCE;
}

export function isWrong({ given, net }: AnsweredBet): boolean {
  return !sameAnswer(given, net);
}
