import type { TableRules } from "../games/table/rules.js";
import { type Cents, MAX_PURSE, toCents } from "../money/cents.js";
import { type BaseBet, checkMultiple } from "./BaseBet.js";
import { baseBetOf, type CheckedPlan, checkPlan } from "./checkPlan.js";
import type { Plan } from "./Plan.js";
import { type PolicyRange, policyMachine } from "./policy.js";
import { refuseEndless } from "./refusals.js";
import { progressionMachine, purseMachine, type StateMachine } from "./StateMachine.js";
import { type Progression, type PurseStrategy, STRATEGIES } from "./strategies.js";

/** All that the solver and the simulator need to know of a plan. */
export interface PreparedPlan extends CheckedPlan {
  readonly machine: StateMachine;
  /** A smaller purse is ruin. */
  readonly leastStake: Cents;
}

export type Ending = "goal" | "ruin" | "playing";

export const PURSE_CEILING: Cents = toCents(MAX_PURSE);

export function endingAt(plan: Pick<PreparedPlan, "goal" | "leastStake">, purse: Cents): Ending {
  if (purse >= plan.goal) return "goal";
  return purse < plan.leastStake ? "ruin" : "playing";
}

function machineOf(strategy: Progression | PurseStrategy, baseBet: BaseBet, goal: Cents): StateMachine {
  if ("next" in strategy) return progressionMachine(strategy, baseBet);
  return purseMachine(baseBet.chances, (purse) =>
    baseBet.nets(baseBet.stake(checkMultiple(strategy.multiple({ purse, goal, baseBet })), purse), purse),
  );
}

function isStuck(plan: PreparedPlan): boolean {
  const { machine, start } = plan;
  if (plan.rounds !== Infinity || endingAt(plan, start) !== "playing") return false;
  return machine.nets(machine.fit(machine.opening, start), start).every((net) => net === 0);
}

/** Checks a plan and makes it ready to run. `optimal` comes with the policy that was found for it. */
export function preparePlan(plan: Plan, policy: readonly PolicyRange[] = []): PreparedPlan {
  const checked = checkPlan(plan);
  const strategy = STRATEGIES[checked.strategy];
  if ("isSearchedFor" in strategy) {
    const rules = checked.rules as TableRules;
    return { ...checked, machine: policyMachine(rules, policy), leastStake: toCents(rules.minBet) };
  }
  const baseBet = baseBetOf(plan, checked.rules);
  const machine = machineOf(strategy, baseBet, checked.goal);
  const prepared = { ...checked, machine, leastStake: baseBet.leastStake };
  return isStuck(prepared) ? refuseEndless() : prepared;
}
