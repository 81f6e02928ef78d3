import { chancesOf } from "../games/Outcome.js";
import { tableOutcomes } from "../games/table/outcomes.js";
import { netOnStake } from "../games/table/payouts.js";
import type { TableRules } from "../games/table/rules.js";
import { findSpot } from "../games/table/spots.js";
import { type Cents, toCents, toDollars } from "../money/cents.js";
import { type BaseBet, tableBaseBet } from "./BaseBet.js";
import { purseMachine, type StateMachine } from "./StateMachine.js";

/** A fixed amount, the most that is allowed, or the least whose smallest win reaches an amount. */
export type PolicyStake = number | "all" | { readonly reach: number };

/** What to bet with any purse from `from` to `to` dollars. */
export interface PolicyRange {
  readonly from: number;
  readonly to: number;
  readonly spot: string;
  readonly stake: PolicyStake;
}

/** What a policy's stake comes to with a purse. The base bet is the table's minimum on its spot. */
export function centsStaked(stake: PolicyStake, baseBet: BaseBet, purse: Cents): Cents {
  if (typeof stake === "number") return toCents(stake);
  if (stake === "all") return baseBet.largestStake(purse);
  return baseBet.stake(baseBet.multipleToWin(toCents(stake.reach) - purse, purse), purse);
}

function rangeAt(policy: readonly PolicyRange[], dollars: number): PolicyRange {
  let [low, high] = [0, policy.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (policy[middle].to < dollars) low = middle + 1;
    else high = middle;
  }
  return policy[low];
}

/** Bets as a policy says. All its spots share one list of outcomes, so the simulator can draw throws in advance. */
export function policyMachine(rules: TableRules, floor: Cents, policy: readonly PolicyRange[]): StateMachine {
  const names = [...new Set(policy.map(({ spot }) => spot))];
  const minimums = names.map((name) => ({ spot: findSpot(rules, name), stake: toCents(rules.minBet) }));
  const shared = tableOutcomes(rules, minimums);
  const baseBets = minimums.map((minimum, at) => {
    const outcomes = shared.map(({ weight, payouts }) => ({
      weight,
      net: (stake: Cents): Cents => netOnStake(payouts[at], stake),
    }));
    return tableBaseBet(rules, floor, [minimum], outcomes);
  });
  return purseMachine(chancesOf(shared), (purse) => {
    const { spot, stake } = rangeAt(policy, toDollars(purse));
    const baseBet = baseBets[names.indexOf(spot)];
    return baseBet.nets(centsStaked(stake, baseBet, purse));
  });
}
