import { type Cents, toDollars } from "../../money/cents.js";
import { type Course, courseOf, endingAt } from "../Course.js";
import { LIMITS, refuseSize } from "../limits.js";
import { type Outlook, type Plan, QUANTILES, type Quantiles } from "../Plan.js";
import type { PolicyRange } from "../policy.js";
import { buildChain, type Chain } from "./chain/buildChain.js";
import { Flow } from "./chain/Flow.js";
import { factorChain } from "./chain/factorChain.js";
import type { Factored } from "./chain/Graph.js";
import { byPurse } from "./chain/purses.js";
import { policyOf } from "./optimal.js";

export interface Solution extends Outlook {
  /** Only for the `optimal` strategy. */
  readonly policy?: readonly PolicyRange[];
}

export interface SolveOptions {
  /** `false` leaves out the quantiles of a plan with no round limit, which can be most of the work. */
  readonly quantiles?: boolean;
}

interface Solved {
  readonly purses: readonly (readonly [Cents, number])[];
  readonly meanRounds: number;
  readonly quantiles: Quantiles;
}

/** Lets a chance of exactly a half count as a half. */
const ROUNDING = 1e-12;

/** With this chance of still playing, the rounds that are left cannot change a figure in its twelfth digit. */
const DIED_OUT = 1e-30;

/**
 * From any state, a game outlasts e times the longest mean with a chance of at most 1/e (Markov).
 * So it outlasts this many times that mean with a chance under 1e-15.
 */
const OUT_OF_REACH = 100;

function allQuantiles(rounds: number | null): Quantiles {
  return { "0.5": rounds, "0.9": rounds, "0.99": rounds };
}

/** Advances the flow while `goOn` says so, and notes the round in which each quantile is passed. */
function follow(flow: Flow, quantiles: Quantiles, goOn: (quantilesLeft: number) => boolean): Quantiles {
  const waiting = [...QUANTILES];
  while (goOn(waiting.length)) {
    flow.advance();
    while (waiting.length > 0 && 1 - flow.playing >= Number(waiting[0]) - ROUNDING) {
      quantiles[waiting[0]] = flow.round;
      waiting.shift();
    }
  }
  return quantiles;
}

function solveRoundByRound(chain: Chain, rounds: number): Solved {
  const flow = new Flow(chain);
  const quantiles = follow(flow, allQuantiles(rounds), () => flow.round < rounds && flow.playing > DIED_OUT);
  const chances = flow.chances();
  if (flow.round < rounds) chances.fill(0, 0, chain.size);
  return { purses: byPurse(chain, chances), meanRounds: flow.meanRounds, quantiles };
}

/** The mean length of a game from the state where that is greatest. */
function longestMean({ size }: Chain, factored: Factored): number {
  const lengths = new Float64Array(size).fill(1);
  factored.toTotals(lengths);
  return lengths.reduce((most, length) => Math.max(most, length), 0);
}

/** The quantiles that the budget reaches. No work goes on one that is sure to lie past it. */
function quantilesOf(chain: Chain, factored: Factored, meanRounds: number): Quantiles {
  const mostRounds = Flow.roundsWithin(chain, LIMITS.spareSteps);
  // The mean is at most `mostRounds`, plus the longest mean for those games that are still going by then.
  const stillGoing = meanRounds > mostRounds ? (meanRounds - mostRounds) / longestMean(chain, factored) : 0;
  const hopeless = QUANTILES.filter((share) => stillGoing > 1 - Number(share)).length;
  if (hopeless === QUANTILES.length) return allQuantiles(null);
  const flow = new Flow(chain);
  return follow(flow, allQuantiles(null), (left) => left > hopeless && flow.round < mostRounds);
}

/** The expected visits to each state give both the mean length and the chance of each end. */
function solveToTheEnd(chain: Chain, factored: Factored, withQuantiles: boolean): Solved {
  const { size, firstEdge, target, chance, endPurse } = chain;
  const visits = new Float64Array(size);
  visits[0] = 1;
  factored.toVisits(visits);

  const chances = new Float64Array(size + endPurse.length);
  let meanRounds = 0;
  for (let state = 0; state < size; state++) {
    meanRounds += visits[state];
    for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
      if (target[edge] >= size) chances[target[edge]] += visits[state] * chance[edge];
    }
  }
  const quantiles = withQuantiles ? quantilesOf(chain, factored, meanRounds) : allQuantiles(null);
  return { purses: byPurse(chain, chances), meanRounds, quantiles };
}

function solveCourse(course: Course, policy: Solution["policy"], withQuantiles: boolean): Solved {
  if (endingAt(course, course.start) !== "playing") {
    return { purses: [[course.start, 1]], meanRounds: 0, quantiles: allQuantiles(0) };
  }
  const chain = buildChain(course);
  if (course.rounds === Infinity) {
    // The search for an optimal policy has already been sized, and has solved larger chains than this.
    const mostSteps = policy ? Infinity : LIMITS.steps;
    return solveToTheEnd(chain, factorChain(chain, mostSteps), withQuantiles);
  }
  if (course.rounds <= Flow.roundsWithin(chain, LIMITS.steps)) return solveRoundByRound(chain, course.rounds);

  // A limit with too many rounds to follow can still be ignored, if no game lasts until it.
  const isWhole = chain.reached.length <= course.rounds && chain.endPurse.length > 0;
  // Finding that out for the largest chains would make a refusal slow.
  const factored =
    isWhole && chain.size <= LIMITS.states / 4 ? factorChain(chain, LIMITS.spareSteps / 2) : undefined;
  if (!factored || course.rounds < OUT_OF_REACH * longestMean(chain, factored))
    refuseSize(LIMITS.steps, "steps");
  return solveToTheEnd(chain, factored, withQuantiles);
}

/** Where a plan ends up, computed on its chain of states. Good to 1e-9. */
export function solve(plan: Plan, options: SolveOptions = {}): Solution {
  const policy = policyOf(plan);
  const course = courseOf(plan, policy);
  const { purses, meanRounds, quantiles } = solveCourse(course, policy, options.quantiles ?? true);
  const endings = { goal: 0, ruin: 0, playing: 0 };
  let meanPurse = 0;
  for (const [purse, chance] of purses) {
    const ending = endingAt(course, purse);
    endings[ending] = Math.min(1, endings[ending] + chance);
    meanPurse += toDollars(purse) * chance;
  }
  const distribution = purses.map(([purse, chance]) => ({
    purse: toDollars(purse),
    chance: Math.min(1, chance),
  }));
  return { ...endings, meanRounds, meanPurse, quantiles, distribution, ...(policy && { policy }) };
}
