import { checkFace } from "./faces.js";
import { type DiceSource, secureSource } from "./sources.js";
import type { DieWeights } from "./weights.js";

/** Anything that can stand in for a die. */
export interface Rollable {
  roll(): number;
  /** Games with loaded dice call this instead, if it is there. */
  rollLoaded?(weights: DieWeights): number;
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

  /** Rolls as a loaded die, if the source is random. Given faces come as they were given. */
  rollLoaded(weights: DieWeights): number {
    return this.#source.nextLoadedFace ? checkFace(this.#source.nextLoadedFace(weights)) : this.roll();
  }
}
