import { Dice } from "./Dice.js";
import { FACES } from "./faces.js";

export const ROLL_COUNT = 216;

/** Every equally likely throw, from 1-1-1 and 1-1-2 to 6-6-6. */
export const ALL_ROLLS: readonly Dice[] = Object.freeze(
  FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => new Dice(a, b, c)))),
);
