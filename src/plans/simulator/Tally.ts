import type { Ending } from "../preparePlan.js";

/** Sums over trials, and how often each value came up. */
export interface Measure {
  sum: bigint;
  sumOfSquares: bigint;
  readonly counts: Map<number, number>;
}

/** What some trials came to. It is all whole numbers, so tallies add up alike in any grouping. */
export interface Tally {
  trials: number;
  readonly endings: Record<Ending, number>;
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
