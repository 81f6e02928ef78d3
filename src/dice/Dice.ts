import { checkFace, FACES, type Faces } from "./faces.js";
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

function rollThree(die: Rollable): Faces {
  return [die.roll(), die.roll(), die.roll()];
}

/** One throw of three dice. Immutable. */
export class Dice {
  readonly faces: Faces;

  /** A random throw. */
  constructor();
  constructor(first: number, second: number, third: number);
  constructor(...given: number[]) {
    const [first, second, third] = given.length === 0 ? rollThree(new Die()) : given;
    this.faces = Object.freeze([checkFace(first), checkFace(second), checkFace(third)] as const);
    Object.freeze(this);
  }

  /** Rolls `die` three times. */
  static thrownWith(die: Rollable): Dice {
    return new Dice(...rollThree(die));
  }

  getFirst(): number {
    return this.faces[0];
  }

  getSecond(): number {
    return this.faces[1];
  }

  getThird(): number {
    return this.faces[2];
  }

  addValues(): number {
    return this.getFirst() + this.getSecond() + this.getThird();
  }

  /** How many of the dice show `face`. */
  countValues(face: number): number {
    checkFace(face);
    return this.faces.reduce((count, shown) => count + Number(shown === face), 0);
  }

  isTriple(): boolean {
    return this.countValues(this.getFirst()) === this.faces.length;
  }

  /** The faces from lowest to highest. */
  sorted(): Faces {
    const [low, middle, high] = [...this.faces].sort((a, b) => a - b);
    return [low, middle, high];
  }

  toString(): string {
    return this.faces.join("-");
  }
}

export const ROLL_COUNT = 216;

/** Every equally likely throw, from 1-1-1 and 1-1-2 to 6-6-6. */
export const ALL_ROLLS: readonly Dice[] = Object.freeze(
  FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => new Dice(a, b, c)))),
);
