import { TridiceError } from "../support/errors.js";
import type { Plan } from "./Plan.js";
import { preparePlan } from "./preparePlan.js";
import { type Estimate, estimateOf, LONGEST_TRIAL } from "./simulator/estimate.js";
import { DEFAULT_TRIALS, Simulator } from "./simulator/Simulator.js";
import { addTally, emptyTally } from "./simulator/Tally.js";
import { LIMITS, type Limits } from "./solver/limits.js";
import { type Solution, solveWithin } from "./solver/solve.js";
import { TooLargeToSolve } from "./solver/TooLargeToSolve.js";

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

// About how long the solver takes at its full limits.
const MILLISECONDS_TO_LIST = 1_500;
const MILLISECONDS_TO_ELIMINATE = 4_000;
const MILLISECONDS_TO_FOLLOW = 9_000;

/** However late it is, a plan still gets this long. */
const LEAST_MILLISECONDS = 200;

/** Fewer trials say too little to be worth showing. */
const LEAST_TRIALS = 100;

/** Rounds that are played even when the time is up, in the hope of that many trials. */
const LEAST_ROUNDS = 20_000_000;

/** Fixed, so that asking again gives the same answer. */
const SEED = "1";

/** Gives a refusal for size, rather than throwing it. */
function attempt<Result>(work: () => Result): Result | TridiceError {
  try {
    return work();
  } catch (error) {
    if (error instanceof TridiceError && error.code === "too-large") return error;
    throw error;
  }
}

/**
 * The solver's limits, lowered to fit two times in milliseconds. Listing a plan's states gets `toList`,
 * which is wasted if there are too many. Solving them, whose cost is known beforehand, gets `toSolve`.
 */
function limitsFor(toList: number, toSolve: number): Limits {
  const share = Math.min(1, toList / MILLISECONDS_TO_LIST);
  return {
    ...LIMITS,
    states: share * LIMITS.states,
    transitions: share * LIMITS.transitions,
    sparseSteps: share * LIMITS.sparseSteps,
    spareSteps: share * LIMITS.spareSteps,
    steps: Math.min(1, toSolve / MILLISECONDS_TO_ELIMINATE) * LIMITS.steps,
    roundSteps: Math.min(1, toSolve / MILLISECONDS_TO_FOLLOW) * LIMITS.roundSteps,
  };
}

function wasHurried(refusal: TridiceError): boolean {
  return refusal instanceof TooLargeToSolve && refusal.wasLimitLowered;
}

/** Nothing if the plan's games are too long to play enough of them to the end. */
function estimateInTime(plan: Plan, milliseconds: number): Estimate | undefined {
  const began = Date.now();
  const rounds = Math.min(plan.rounds ?? Infinity, LONGEST_TRIAL);
  const simulator = new Simulator({ plan: { ...plan, rounds }, trials: DEFAULT_TRIALS, seed: SEED });
  const tally = emptyTally();
  const tooFew = (): boolean => tally.trials < LEAST_TRIALS && tally.rounds.sum < LEAST_ROUNDS;
  while (tally.trials < DEFAULT_TRIALS && (Date.now() - began < milliseconds || tooFew())) {
    // Each batch adds an eighth, so the last one runs little over time.
    const end = Math.min(DEFAULT_TRIALS, tally.trials + 1 + (tally.trials >> 3));
    addTally(tally, simulator.run(tally.trials, end));
    if (rounds !== plan.rounds && tally.endings.playing > 0) return undefined;
  }
  return tally.trials < LEAST_TRIALS ? undefined : estimateOf(tally, simulator.plan, SEED);
}

/**
 * Answers a person in a few seconds: exactly for each plan that can be solved in that time, and
 * otherwise by simulating it. If no plan can be answered, it throws the first refusal.
 */
export function answerPlans(plans: readonly Plan[], milliseconds: number = MILLISECONDS): Answers {
  const deadline = Date.now() + milliseconds;
  const timeLeft = (shares: number): number => Math.max(LEAST_MILLISECONDS, (deadline - Date.now()) / shares);
  for (const plan of plans) preparePlan(plan);

  const solutions = plans.map((plan, done) => {
    // One share is held back for the estimates.
    const limits = limitsFor(timeLeft(plans.length - done + 1), timeLeft(1));
    // Only the solver can find the optimal policy, so an estimate would be no quicker.
    return attempt(() => solveWithin(plan.strategy === "optimal" ? LIMITS : limits, plan));
  });

  let unsolved = solutions.filter((solution) => solution instanceof TridiceError).length;
  const results = solutions.map((solution, at) => {
    const plan = plans[at];
    if (!(solution instanceof TridiceError)) return solution;
    const time = timeLeft(unsolved--);
    if (plan.strategy === "optimal") return solution;
    // With no estimate to be had, a slow answer is better than none.
    return attempt(
      () => estimateInTime(plan, time) ?? (wasHurried(solution) ? solveWithin(LIMITS, plan) : solution),
    );
  });

  const answers: Answer[] = [];
  const refusals: Refusal[] = [];
  for (const [at, result] of results.entries()) {
    if (result instanceof TridiceError) refusals.push({ plan: plans[at], message: result.message });
    else answers.push({ plan: plans[at], outlook: result });
  }
  if (answers.length === 0) throw results[0];
  return { answers, refusals };
}
