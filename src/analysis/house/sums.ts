/** The chances of some whole numbers, in ascending order. */
export interface Law {
  readonly values: readonly number[];
  readonly chances: readonly number[];
}

/** The chances of the whole numbers from `low` up. */
export interface Spread {
  readonly low: number;
  readonly chances: Float64Array;
}

/** The least and the most that a sum is followed to. */
export type Window = readonly [number, number];

/** The most chance that is cut from either tail in one step. */
const TAIL = 1e-17;

/** The tilts tried for each bound, as multiples of 1 over the largest value. */
const TILTS: readonly number[] = Array.from({ length: 72 }, (_, step) => 2 ** (6 - step / 3));

export function lawOf(entries: Iterable<readonly [number, number]>): Law {
  const totals = new Map<number, number>();
  for (const [value, chance] of entries) if (chance > 0) totals.set(value, (totals.get(value) ?? 0) + chance);
  const sorted = [...totals].sort(([a], [b]) => a - b);
  return { values: sorted.map(([value]) => value), chances: sorted.map(([, chance]) => chance) };
}

/** Chernoff's bound: a value that `sign` times the sum of so many draws all but never passes. */
function tailBound({ values, chances }: Law, sign: 1 | -1): (draws: number, worstMoment: boolean) => number {
  const scale = Math.max(1, Math.abs(values[0]), Math.abs(values[values.length - 1]));
  const most = sign * values[sign > 0 ? values.length - 1 : 0];
  const tilts = TILTS.map((tilt) => tilt / scale);
  const growths = tilts.map((tilt) =>
    Math.log(values.reduce((sum, value, at) => sum + chances[at] * Math.exp(tilt * sign * value), 0)),
  );
  return (draws: number, worstMoment: boolean): number => {
    const least = worstMoment ? 0 : -Infinity;
    let bound = Math.max(least, draws * most);
    for (let at = 0; at < tilts.length; at++) {
      bound = Math.min(bound, (Math.max(least, draws * growths[at]) - Math.log(TAIL)) / tilts[at]);
    }
    return Math.ceil(bound);
  };
}

/**
 * Where the running sum of draws lies after each one, but for its negligible tails. With
 * `worstMoment`, the sum is never let below 0, which gives it the law of its own highest point.
 */
export function windowsOf(law: Law, draws: number, worstMoment: boolean): Window[] {
  const [above, below] = [tailBound(law, 1), tailBound(law, -1)];
  return Array.from(
    { length: draws },
    (_, before): Window => [worstMoment ? 0 : -below(before + 1, false), above(before + 1, worstMoment)],
  );
}

export function widthOf([low, high]: Window): number {
  return high - low + 1;
}

export function stepsFor(law: Law, windows: readonly Window[]): number {
  return windows.reduce((steps, window) => steps + widthOf(window) * (law.values.length + 1), 0);
}

/** Adds one draw for each window. What falls below a window is put at its lowest value. */
export function sumOfDraws({ values, chances }: Law, windows: readonly Window[]): Spread {
  const widest = windows.reduce((most, window) => Math.max(most, widthOf(window)), 1);
  let [now, next] = [new Float64Array(widest), new Float64Array(widest)];
  let [low, width] = [0, 1];
  now[0] = 1;
  for (const window of windows) {
    const nextWidth = widthOf(window);
    next.fill(0, 0, nextWidth);
    for (let draw = 0; draw < values.length; draw++) {
      addShifted(now, width, chances[draw], low + values[draw] - window[0], next, nextWidth);
    }
    [now, next, low, width] = [next, now, window[0], nextWidth];
  }
  return { low, chances: now.subarray(0, width) };
}

function addShifted(
  from: Float64Array,
  width: number,
  chance: number,
  by: number,
  to: Float64Array,
  room: number,
): void {
  const under = Math.max(0, Math.min(width, -by)) | 0;
  const end = Math.max(0, Math.min(width, room - by)) | 0;
  const shift = by | 0;
  let below = 0;
  for (let at = 0; at < under; at++) below += from[at];
  to[0] += below * chance;
  for (let at = under; at < end; at++) to[at + shift] += from[at] * chance;
}
