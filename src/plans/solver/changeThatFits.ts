import { toDollars } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { checkPlan } from "../checkPlan.js";
import type { Plan } from "../Plan.js";
import { LIMITS, type Limits } from "./limits.js";
import { solveWithin } from "./solve.js";

/** One of a plan's settings, with a new value. */
export type Change = Pick<Plan, "bets" | "maxBet" | "goal" | "rounds">;

/** Each change is proved by solving with it, so under limits small enough to try a dozen in a second. */
const SMALL: Limits = {
  ...LIMITS,
  states: 100_000,
  transitions: 400_000,
  steps: 100_000_000,
  roundSteps: 30_000_000,
  sparseSteps: 4_000_000,
  spareSteps: 2_000_000,
  optimalChoices: 2_000_000,
};

/** Those that alter the question least come first. */
function changesTo(plan: Plan): Change[] {
  const { rules, start, goal, rounds } = checkPlan(plan);
  const { bets = [] } = plan;
  const minimum = rules.kind === "table" ? rules.minBet : 1;
  const largest = Math.ceil(Math.max(plan.stake ?? minimum, ...bets.map(({ stake }) => stake)));
  const purse = Math.ceil(toDollars(start));
  const rounder = bets.map(({ spot, stake }) => ({ spot, stake: Math.max(1, Math.round(stake)) }));
  return [
    ...(bets.some(({ stake }) => !Number.isInteger(stake)) ? [{ bets: rounder }] : []),
    ...[100, 20, 4]
      .map((multiple) => ({ maxBet: multiple * largest }))
      .filter(({ maxBet }) => maxBet < (rules.maxBet ?? Infinity)),
    ...[10 * purse, 2 * purse, purse + 10 * largest]
      .filter((nearer) => rules.kind === "table" && nearer < toDollars(goal))
      .map((nearer) => ({ goal: nearer })),
    ...[1000, 100, 30, 10, 3, 1].filter((fewer) => fewer < rounds).map((fewer) => ({ rounds: fewer })),
  ];
}

function fits(plan: Plan, change: Change): boolean {
  // The optimal strategy chooses its own bets.
  const changed = plan.strategy === "optimal" ? { ...plan, ...change, bets: [] } : { ...plan, ...change };
  try {
    solveWithin(SMALL, changed, { quantiles: false });
    return true;
  } catch (error) {
    if (error instanceof TridiceError) return false;
    throw error;
  }
}

/** A single change with which all the plans can be solved, if one is found. They differ only in strategy. */
export function changeThatFits(plans: readonly Plan[]): Change | undefined {
  const withBets = plans.find(({ strategy }) => strategy !== "optimal") ?? plans[0];
  return changesTo(withBets).find((change) => plans.every((plan) => fits(plan, change)));
}
