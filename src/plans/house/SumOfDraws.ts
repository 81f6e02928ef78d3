import { type Distribution, spanOf, tailBound } from "./Distribution.js";
import { FourierTransform, raise, sizeToHold } from "./FourierTransform.js";

/** A smaller chance that comes out of a transform is only rounding. */
const NOISE = 1e-18;

/** Raising one frequency to a power takes about as long as this many steps. */
const STEPS_PER_POWER = 60;

/** The sum of independent draws from a distribution, by one transform each way. */
export class SumOfDraws {
  readonly steps: number = 0;
  /** The length of the longest array. */
  readonly points: number = 0;
  readonly #draw: Distribution;
  readonly #draws: number;
  /** The sum lies between these, but for its negligible tails. */
  readonly #low: number;
  readonly #high: number;

  constructor(draw: Distribution, draws: number) {
    this.#draw = draw;
    this.#draws = draws;
    this.#low = -tailBound(draw, -1)(draws);
    this.#high = tailBound(draw, 1)(draws);
    if (draws === 1 || spanOf(draw) === 1) return;
    this.points = sizeToHold(this.#high - this.#low + 1);
    this.steps = FourierTransform.stepsFor(this.points) + this.points * STEPS_PER_POWER;
  }

  /** Calls `take` with each value that the sum can have, and its chance. */
  forEach(take: (value: number, chance: number) => void): void {
    const { values, chances } = this.#draw;
    const { points } = this;
    if (points === 0) {
      for (const [at, value] of values.entries()) take(value * this.#draws, chances[at]);
      return;
    }
    // Sums wrap round, which does no harm, as no two that matter fall on the same place.
    const placeOf = (value: number): number => ((value % points) + points) % points;
    const transform = new FourierTransform(points);
    const signal = transform.zeros();
    for (const [at, value] of values.entries()) signal.re[placeOf(value)] += chances[at];
    transform.forward(signal);
    raise(signal, this.#draws);
    transform.back(signal);
    for (let value = this.#low; value <= this.#high; value++) {
      const chance = signal.re[placeOf(value)] / points;
      if (chance > NOISE) take(value, chance);
    }
  }
}
