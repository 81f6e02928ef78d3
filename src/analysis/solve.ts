import { type Cents, toDollars } from "../money/cents.js";
import { type Course, courseOf, endingAt } from "../plan/Course.js";
import { type Outlook, type Plan, QUANTILES, type Quantiles } from "../plan/Plan.js";
import type { PolicyRange } from "../plan/policy.js";
import { buildChain, type Chain } from "./chain/buildChain.js";
import { Flow } from "./chain/Flow.js";
import { factorChain } from "./chain/factorChain.js";
import { byPurse } from "./chain/purses.js";
import { LIMITS, refuseSize } from "./limits.js";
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

function solveWithLimit(chain: Chain, rounds: number): Solved {
  const flow = new Flow(chain);
  // Past this, the rounds that are left cannot change a chance or a mean in its twelfth digit.
  const dyingOut = 1e-30;
  const affordable = Flow.stepsFor(chain, rounds) <= LIMITS.steps;
  const quantiles = follow(flow, allQuantiles(rounds), () => {
    if (flow.round === rounds || flow.playing < dyingOut) return false;
    return affordable || flow.steps < LIMITS.spareSteps || refuseSize(LIMITS.steps, "steps");
  });
  const chances = flow.chances();
  if (flow.round < rounds) chances.fill(0, 0, chain.size);
  return { purses: byPurse(chain, chances), meanRounds: flow.meanRounds, quantiles };
}

/** The expected visits to each state give both the mean length and the chance of each end. */
function solveToTheEnd(chain: Chain, withQuantiles: boolean): Solved {
  const { size, firstEdge, target, chance, endPurse } = chain;
  const visits = new Float64Array(size);
  visits[0] = 1;
  factorChain(chain).toVisits(visits);

  const chances = new Float64Array(size + endPurse.length);
  let meanRounds = 0;
  for (let state = 0; state < size; state++) {
    meanRounds += visits[state];
    for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
      if (target[edge] >= size) chances[target[edge]] += visits[state] * chance[edge];
    }
  }
  const quantiles = allQuantiles(null);
  if (withQuantiles) {
    const flow = new Flow(chain);
    follow(flow, quantiles, (quantilesLeft) => quantilesLeft > 0 && flow.steps < LIMITS.spareSteps);
  }
  return { purses: byPurse(chain, chances), meanRounds, quantiles };
}

function solveCourse(course: Course, withQuantiles: boolean): Solved {
  if (endingAt(course, course.start) !== "playing") {
    return { purses: [[course.start, 1]], meanRounds: 0, quantiles: allQuantiles(0) };
  }
  const chain = buildChain(course);
  return course.rounds === Infinity
    ? solveToTheEnd(chain, withQuantiles)
    : solveWithLimit(chain, course.rounds);
}

/** Where a plan ends up, computed on its chain of states. Good to 1e-9. */
export function solve(plan: Plan, options: SolveOptions = {}): Solution {
  const policy = policyOf(plan);
  const course = courseOf(plan, policy);
  const { purses, meanRounds, quantiles } = solveCourse(course, options.quantiles ?? true);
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
