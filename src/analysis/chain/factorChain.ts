import { LIMITS, refuseSize } from "../limits.js";
import { Band } from "./Band.js";
import type { Factored, Graph } from "./Graph.js";
import { Reduction } from "./Reduction.js";

/** A band that takes no more steps than this for each state is not worth reducing first. */
const NARROW = 2_000;

/** The reduction's cost cannot be told beforehand, so it gets a budget of about half a second. */
const REDUCTION_STEPS = 60_000_000;
const MOST_STATES_REDUCED = 200_000;

/** Solves a chain directly, by the cheaper of two routes, or refuses it before the heavy work. */
export function factorChain(graph: Graph): Factored {
  let band = new Band(graph);
  let reduction: Reduction | undefined;
  if (band.steps > NARROW * graph.size && graph.size <= MOST_STATES_REDUCED) {
    const reduced = new Reduction(graph, Math.min(REDUCTION_STEPS, band.steps));
    const rest = new Band(reduced.rest());
    if (rest.steps < band.steps) [band, reduction] = [rest, reduced];
  }
  if (band.steps > LIMITS.steps) refuseSize(LIMITS.steps, "steps");
  if (band.cells > LIMITS.cells) refuseSize(LIMITS.cells, "numbers in memory");
  return reduction ? reduction.around(band.factor()) : band.factor();
}
