import Fraction from "fraction.js";
import { ALL_ROLLS, Dice, ROLL_COUNT } from "../dice/Dice.js";
import { payoutOn } from "../games/table/payoutOn.js";
import type { Payout } from "../games/table/payouts.js";
import type { Spot } from "../games/table/spots.js";
import { TridiceError } from "../support/errors.js";
import { quote } from "../support/text.js";

export function sumOfFractions(terms: readonly Fraction[]): Fraction {
  return terms.reduce((sum, term) => sum.add(term), new Fraction(0));
}

/** The net on each dollar staked. */
export function exactNet(payout: Payout): Fraction {
  return payout === "lose" ? new Fraction(-1) : new Fraction(payout.win, payout.stake);
}

/** The mean over all 216 rolls of some measure of a spot's net per dollar. */
export function meanOver(spot: Spot): (measure: (net: Fraction) => Fraction) => Fraction {
  // Fractions are slow, so the rolls are first counted by payout.
  const ways = new Map<Payout, number>();
  for (const dice of ALL_ROLLS) {
    const payout = payoutOn(spot, dice);
    ways.set(payout, (ways.get(payout) ?? 0) + 1);
  }
  return (measure) =>
    sumOfFractions([...ways].map(([payout, count]) => measure(exactNet(payout)).mul(count))).div(ROLL_COUNT);
}

/** Reads a share written as `5%`, `0.05` or `1/20`. A bare `5` is refused rather than guessed at. */
export function parseShare(text: string): Fraction {
  const written = /^([-+−]?)(\d{0,9}[.,]\d{1,15}|\d{1,15}\/[1-9]\d{0,14}|\d{1,9})\s*(%?)$/.exec(text.trim());
  if (!written) {
    throw new TridiceError("bad-option", `${quote(text)} is not a share. Write it as 5%, 0.05 or 1/20.`);
  }
  const [, sign, digits, percent] = written;
  const size = new Fraction(digits.replace(",", ".").replace(/^\./, "0."));
  if (!percent && size.gt(1)) {
    throw new TridiceError(
      "bad-option",
      `${quote(text)} is more than the whole. Did you mean ${text.trim()}%?`,
    );
  }
  return size.div(percent ? 100 : 1).mul(sign === "" || sign === "+" ? 1 : -1);
}

/** The shape of a value after `plainData`. */
export type PlainData<Value> = Value extends Fraction
  ? string
  : Value extends Dice
    ? number[]
    : Value extends undefined
      ? null
      : Value extends object
        ? { [Key in keyof Value]: PlainData<Value[Key]> }
        : Value;

/**
 * Exact figures as `--json` prints them, ready for `JSON.stringify`: a fraction becomes `"5/108"`,
 * dice become their faces, and `undefined` becomes `null`.
 */
export function plainData<Value>(value: Value): PlainData<Value>;
export function plainData(value: unknown): unknown {
  if (value instanceof Fraction) return value.toFraction();
  if (value instanceof Dice) return [...value.faces];
  if (Array.isArray(value)) return value.map(plainData);
  if (typeof value !== "object" || value === null) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plainData(item)]));
}
