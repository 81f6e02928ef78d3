import type { PlanEnding } from "../preparePlan.js";

/** Sums over trials, and how often each value came up. */
export interface Measure {
  sum: bigint;
  sumOfSquares: bigint;
  readonly counts: Map<number, number>;
}

/** The results of some trials. They are whole numbers, so adding tallies in any order gives the same total. */
export interface Tally {
  trials: number;
  readonly endings: Record<PlanEnding, number>;
  readonly rounds: Measure;
  /** Its sums are of the gain in cents, which keeps them small. Its counts are of the final purse. */
  readonly purse: Measure;
}

const MOST_EXACT = 100_000;

export function emptyTally(): Tally {
  const measure = (): Measure => ({ sum: 0n, sumOfSquares: 0n, counts: new Map() });
  return { trials: 0, endings: { goal: 0, ruin: 0, playing: 0 }, rounds: measure(), purse: measure() };
}

/** Counts a value to five significant digits, which bounds the memory however many trials there are. */
function count({ counts }: Measure, value: number, times: number): void {
  let scale = 1;
  while (value >= MOST_EXACT * scale) scale *= 10;
  const key = Math.round(value / scale) * scale;
  counts.set(key, (counts.get(key) ?? 0) + times);
}

/** Enters a value that came up so many times. The sums are of its distance from `origin`. */
export function record(measure: Measure, value: number, times: number, origin = 0): void {
  const distance = BigInt(value - origin);
  measure.sum += distance * BigInt(times);
  measure.sumOfSquares += distance * distance * BigInt(times);
  count(measure, value, times);
}

export function addTally(total: Tally, part: Tally): void {
  total.trials += part.trials;
  for (const ending of ["goal", "ruin", "playing"] as const) total.endings[ending] += part.endings[ending];
  for (const key of ["rounds", "purse"] as const) {
    total[key].sum += part[key].sum;
    total[key].sumOfSquares += part[key].sumOfSquares;
    for (const [value, times] of part[key].counts) count(total[key], value, times);
  }
}

const SLOT_BITS = 12;

/**
 * Gathers equal values and passes each on with its count. Most trials end on a few values, and
 * entering every one in a tally would take longer than a short trial does.
 */
export class Counter {
  readonly #values = new Float64Array(1 << SLOT_BITS);
  readonly #times = new Int32Array(1 << SLOT_BITS);
  readonly #enter: (value: number, times: number) => void;

  constructor(enter: (value: number, times: number) => void) {
    this.#enter = enter;
  }

  add(value: number): void {
    const slot = Math.imul(value, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.#values[slot] !== value) {
      this.#empty(slot);
      this.#values[slot] = value;
    }
    this.#times[slot]++;
  }

  flush(): void {
    for (let slot = 0; slot < this.#times.length; slot++) this.#empty(slot);
  }

  #empty(slot: number): void {
    if (this.#times[slot] > 0) this.#enter(this.#values[slot], this.#times[slot]);
    this.#times[slot] = 0;
  }
}
