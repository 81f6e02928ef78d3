import { LIMITS, refuseSize } from "../../limits.js";
import { Band } from "./Band.js";
import type { Factored, Graph, Shortcut } from "./Graph.js";
import { Hubs } from "./Hubs.js";
import { Reduction } from "./Reduction.js";

/** A way to solve a chain, and what it will cost. */
interface Route {
  readonly steps: number;
  readonly cells: number;
  factor(): Factored;
}

/** A route that takes no more steps than this for each state is not worth improving on. */
const CHEAP = 2_000;

/** A step of the reduction takes as long as this many of the band's. */
const REDUCTION_SLOWNESS = 4;

function through(shortcut: Shortcut, rest: () => Band, { steps, cells }: Omit<Route, "factor">): Route {
  return { steps, cells, factor: () => shortcut.around(rest().factor()) };
}

function cheaper(one: Route, other: Route): Route {
  const cost = ({ steps, cells }: Route): number => (cells > LIMITS.cells ? Infinity : steps);
  return cost(other) < cost(one) ? other : one;
}

/** The reduction's cost cannot be told beforehand, so it has a budget, and is tried last. */
function cheapestRoute(graph: Graph, reductionSteps: number): Route {
  let route: Route = new Band(graph);
  const worthImproving = (): boolean => route.steps > CHEAP * graph.size;
  if (worthImproving() && graph.heldBack) {
    const hubs = new Hubs(graph, graph.heldBack);
    route = cheaper(
      route,
      through(hubs, () => new Band(hubs.rest()), hubs),
    );
  }
  const budget = Math.min(reductionSteps, route.steps / REDUCTION_SLOWNESS);
  if (worthImproving() && Reduction.leastSteps(graph) < budget) {
    const reduction = new Reduction(graph, budget);
    const rest = new Band(reduction.rest());
    route = cheaper(
      route,
      through(reduction, () => rest, rest),
    );
  }
  return route;
}

/**
 * Solves a chain directly, by the cheapest of three routes, or refuses it before the heavy work.
 * With `Infinity` for `mostSteps`, the caller has judged the size, and nothing is refused.
 */
export function factorChain(graph: Graph, mostSteps: number): Factored {
  if (mostSteps === Infinity) return cheapestRoute(graph, LIMITS.spareSteps).factor();
  const route = cheapestRoute(graph, Math.min(LIMITS.reductionSteps, mostSteps / REDUCTION_SLOWNESS));
  if (route.steps > mostSteps) refuseSize(LIMITS.steps, "steps");
  if (route.cells > LIMITS.cells) refuseSize(LIMITS.cells, "numbers in memory");
  return route.factor();
}
