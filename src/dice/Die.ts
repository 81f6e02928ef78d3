import { checkFace } from "./faces.js";
import { type DiceSource, secureSource } from "./sources.js";

/** Anything that can stand in for a die. */
export interface Rollable {
  roll(): number;
}

/** One six-sided die, fair unless its source is not. */
export class Die implements Rollable {
  readonly #source: DiceSource;

  constructor(source: DiceSource = secureSource()) {
    this.#source = source;
  }

  /** Gives 1 to 6. */
  roll(): number {
    return checkFace(this.#source.nextFace());
  }
}
