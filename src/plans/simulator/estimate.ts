import { toDollars } from "../../money/cents.js";
import type { Outlook } from "../Plan.js";
import type { PreparedPlan } from "../preparePlan.js";
import type { Measure, Tally } from "./Tally.js";

/** With no round limit, a trial this long is reported as still playing. */
export const LONGEST_TRIAL = 10_000_000;

export type Interval = readonly [low: number, high: number];

/** Where a plan ended up in some trials. */
export interface Estimate extends Outlook {
  readonly trials: number;
  /** All that were played. */
  readonly rounds: number;
  readonly seed: string;
  /** 95% confidence intervals. */
  readonly intervals: Record<"goal" | "ruin" | "playing" | "meanRounds" | "meanPurse", Interval>;
}

export function isEstimate(outlook: Outlook): outlook is Estimate {
  return "trials" in outlook;
}

const Z_95 = 1.959963984540054;

/** Wilson's interval, which still works when an ending came up in no trial, or in all of them. */
function shareInterval(times: number, trials: number): Interval {
  const centre = (times + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const margin =
    (Z_95 * Math.sqrt((times * (trials - times)) / trials + Z_95 ** 2 / 4)) / (trials + Z_95 ** 2);
  return [times === 0 ? 0 : centre - margin, times === trials ? 1 : centre + margin];
}

function meanInterval({ sum, sumOfSquares }: Measure, trials: number, offset: number): Interval {
  const mean = offset + Number(sum) / trials;
  const variance =
    Math.max(0, Number(BigInt(trials) * sumOfSquares - sum * sum)) / trials / Math.max(1, trials - 1);
  const margin = Z_95 * Math.sqrt(variance / trials);
  return [Math.max(0, mean - margin), mean + margin];
}

function ascending({ counts }: Measure): [number, number][] {
  return [...counts].sort(([a], [b]) => a - b);
}

/** The statistics of a tally of at least one trial. */
export function estimateOf(tally: Tally, plan: PreparedPlan, seed: string): Estimate {
  const { trials, endings } = tally;
  const lengths = ascending(tally.rounds);
  // With no round limit, a trial that is still playing was only cut short, and its length is unknown.
  const finished = plan.rounds === Infinity ? trials - endings.playing : trials;
  const quantile = (percent: number): number | null => {
    let over = 0;
    for (const [rounds, times] of lengths) {
      over += times;
      if (100 * Math.min(over, finished) >= percent * trials) return Math.min(rounds, plan.rounds);
    }
    return null;
  };
  const [low, high] = meanInterval(tally.purse, trials, plan.start);
  return {
    goal: endings.goal / trials,
    ruin: endings.ruin / trials,
    playing: endings.playing / trials,
    meanRounds: Number(tally.rounds.sum) / trials,
    meanPurse: toDollars(plan.start + Number(tally.purse.sum) / trials),
    trials,
    rounds: Number(tally.rounds.sum),
    seed,
    intervals: {
      goal: shareInterval(endings.goal, trials),
      ruin: shareInterval(endings.ruin, trials),
      playing: shareInterval(endings.playing, trials),
      meanRounds: meanInterval(tally.rounds, trials, 0),
      meanPurse: [toDollars(low), toDollars(high)],
    },
    quantiles: { "0.5": quantile(50), "0.9": quantile(90), "0.99": quantile(99) },
    distribution: ascending(tally.purse).map(([purse, times]) => ({
      purse: toDollars(purse),
      chance: times / trials,
    })),
  };
}
