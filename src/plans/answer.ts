import { TridiceError } from "../support/TridiceError.js";
import type { Plan } from "./Plan.js";
import { preparePlan } from "./preparePlan.js";
import { type Estimate, estimateOf, LONGEST_TRIAL } from "./simulator/estimate.js";
import { DEFAULT_TRIALS, Simulator } from "./simulator/Simulator.js";
import { addTally, emptyTally } from "./simulator/Tally.js";
import { LIMITS } from "./solver/limits.js";
import { type Solution, solveWithin } from "./solver/solve.js";

export interface Answer {
  readonly plan: Plan;
  readonly outlook: Solution | Estimate;
}

/** A plan that could be neither solved nor estimated in time. */
export interface Refusal {
  readonly plan: Plan;
  readonly message: string;
}

export interface Answers {
  /** In the order of the plans. There is at least one. */
  readonly answers: readonly Answer[];
  readonly refusals: readonly Refusal[];
}

/** With a program's start and the last piece of work, a person then waits under five seconds. */
const MILLISECONDS = 3_500;

/** The pace of the solver's slowest kind of step. */
const STEPS_PER_MILLISECOND = 500_000;

/** However late it is, a plan still gets this long. */
const LEAST_MILLISECONDS = 200;

/** Fewer trials say too little to be worth showing. */
const LEAST_TRIALS = 100;

/** Fixed, so that asking again gives the same answer. */
const SEED = "1";

function tooLarge(error: unknown): TridiceError {
  if (error instanceof TridiceError && error.code === "too-large") return error;
  throw error;
}

function solveInTime(plan: Plan, milliseconds: number): Solution | TridiceError {
  const steps = Math.min(LIMITS.steps, Math.round(milliseconds / 100) * 100 * STEPS_PER_MILLISECOND);
  try {
    return solveWithin({ ...LIMITS, steps }, plan);
  } catch (error) {
    return tooLarge(error);
  }
}

/** Nothing if the plan's games are too long to play enough of them to the end. */
function estimateInTime(plan: Plan, milliseconds: number): Estimate | undefined {
  const began = Date.now();
  const rounds = Math.min(plan.rounds ?? Infinity, LONGEST_TRIAL);
  const simulator = new Simulator({ plan: { ...plan, rounds }, trials: DEFAULT_TRIALS, seed: SEED });
  const tally = emptyTally();
  while (tally.trials < DEFAULT_TRIALS && Date.now() - began < milliseconds) {
    // Each batch adds an eighth, so the last one runs little over time.
    const end = Math.min(DEFAULT_TRIALS, tally.trials + 1 + (tally.trials >> 3));
    addTally(tally, simulator.run(tally.trials, end));
    if (rounds !== plan.rounds && tally.endings.playing > 0) return undefined;
  }
  return tally.trials < LEAST_TRIALS ? undefined : estimateOf(tally, simulator.plan, SEED);
}

/**
 * Answers a person in a few seconds: exactly for each plan that can be solved in that time, and
 * otherwise by simulating it. If no plan can be answered, it throws the solver's first refusal.
 */
export function answerPlans(plans: readonly Plan[], milliseconds: number = MILLISECONDS): Answers {
  const deadline = Date.now() + milliseconds;
  const shareOfTimeLeft = (shares: number): number =>
    Math.max(LEAST_MILLISECONDS, (deadline - Date.now()) / shares);
  for (const plan of plans) preparePlan(plan);

  const results: (Solution | Estimate | TridiceError)[] = plans.map((plan) =>
    solveInTime(plan, shareOfTimeLeft(1)),
  );
  // Without its policy, which only the solver can find, `optimal` cannot be simulated either.
  const unsolved = [...plans.keys()].filter(
    (at) => results[at] instanceof TridiceError && plans[at].strategy !== "optimal",
  );
  for (const [done, at] of unsolved.entries()) {
    try {
      results[at] = estimateInTime(plans[at], shareOfTimeLeft(unsolved.length - done)) ?? results[at];
    } catch (error) {
      results[at] = tooLarge(error);
    }
  }

  const answers: Answer[] = [];
  const refusals: Refusal[] = [];
  for (const [at, result] of results.entries()) {
    if (result instanceof TridiceError) refusals.push({ plan: plans[at], message: result.message });
    else answers.push({ plan: plans[at], outlook: result });
  }
  if (answers.length === 0) throw results[0];
  return { answers, refusals };
}
