import { Dice } from "../../dice/Dice.js";
import { checkCount } from "../../support/counts.js";
import { grouped } from "../../support/phrases.js";
import { TridiceError } from "../../support/TridiceError.js";
import { type Course, courseOf, endingAt } from "../Course.js";
import { MAX_ROUNDS, type Plan, type StrategyName } from "../Plan.js";
import type { PolicyRange } from "../policy.js";
import { stakingOf, termsOf } from "../terms.js";
import { Counter } from "./Counter.js";
import { Dealer } from "./Dealer.js";
import { Gambler, type Trier } from "./Gambler.js";
import { OwnStrategy, type StrategyFunction } from "./OwnStrategy.js";
import { emptyTally, record, type Tally } from "./Tally.js";

export interface SimulatedPlan extends Omit<Plan, "strategy"> {
  readonly strategy?: StrategyName | StrategyFunction;
}

export interface SimulateOptions {
  /** 100,000 by default. */
  readonly trials?: number;
  /** Without one, a seed is drawn from the secure source and reported. */
  readonly seed?: string | number;
}

/** All that a simulation depends on. With a named strategy it is plain data, and can go to a thread. */
export interface Job {
  readonly plan: SimulatedPlan;
  readonly policy?: readonly PolicyRange[];
  readonly trials: number;
  readonly seed: string;
}

export const DEFAULT_TRIALS = 100_000;
export const MAX_TRIALS = 1e9;
export const MAX_TRIAL_ROUNDS = 1e13;

/** With no round limit, a trial this long is reported as still playing. */
export const LONGEST_TRIAL = 10_000_000;

export function jobOf(plan: SimulatedPlan, { trials = DEFAULT_TRIALS, seed }: SimulateOptions): Job {
  const rounds = checkCount("Rounds", plan.rounds ?? 0, MAX_ROUNDS, 0);
  if (checkCount("Trials", trials, MAX_TRIALS) * rounds > MAX_TRIAL_ROUNDS) {
    throw new TridiceError(
      "too-large",
      `Trials times rounds passes the limit of ${grouped(MAX_TRIAL_ROUNDS)}. Use fewer of either.`,
    );
  }
  const drawn = (): string => Array.from({ length: 4 }, () => new Dice().faces.join("")).join("");
  return { plan, trials, seed: String(seed ?? drawn()) };
}

/** Runs a job's trials in numbered blocks. A block's dice depend on the seed and its number alone. */
export class Simulator {
  readonly course: Course;
  readonly blocks: number;
  readonly #job: Job;
  readonly #trialsPerBlock: number;
  readonly #trier: Trier;
  readonly #dealer: Dealer;

  constructor(job: Job) {
    const { strategy } = job.plan;
    const plan: Plan = { ...job.plan, strategy: typeof strategy === "function" ? "flat" : strategy };
    this.#job = job;
    this.course = courseOf(plan, job.policy);
    this.#trier =
      typeof strategy === "function"
        ? new OwnStrategy(this.course, stakingOf(plan, termsOf(plan)), strategy)
        : new Gambler(this.course);
    this.#dealer = new Dealer(this.course, job.seed);
    // Very long trials go one to a block, so that progress still shows.
    this.#trialsPerBlock = (plan.rounds ?? 0) > LONGEST_TRIAL ? 1 : 64;
    this.blocks = Math.ceil(job.trials / this.#trialsPerBlock);
  }

  /** Runs the blocks from `first` up to, but not including, `end`. */
  run(first: number, end: number): Tally {
    const { course } = this;
    const [trier, dealer] = [this.#trier, this.#dealer];
    const mostRounds = course.rounds === Infinity ? LONGEST_TRIAL : course.rounds;
    const tally = emptyTally();
    const lengths = new Counter((rounds, times) => record(tally.rounds, rounds, times));
    const purses = new Counter((purse, times) => {
      tally.trials += times;
      tally.endings[endingAt(course, purse)] += times;
      record(tally.purse, purse, times, course.start);
    });
    for (let block = first; block < end; block++) {
      const trials = Math.min(this.#trialsPerBlock, this.#job.trials - block * this.#trialsPerBlock);
      dealer.startBlock(block);
      for (let trial = 0; trial < trials; trial++) {
        trier.playTrial(dealer, mostRounds);
        lengths.add(trier.rounds);
        purses.add(trier.purse);
      }
    }
    lengths.flush();
    purses.flush();
    return tally;
  }
}
