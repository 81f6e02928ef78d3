import Fraction from "fraction.js";
import { Dice } from "../dice/Dice.js";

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
