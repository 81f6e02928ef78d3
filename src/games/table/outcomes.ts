import { totalWeight, weightedRolls } from "../../dice/weights.js";
import type { Outcome } from "../Outcome.js";
import { payoutOn } from "./bets.js";
import { netOnStake, netPerDollar, type Payout } from "./payouts.js";
import type { TableRules } from "./rules.js";
import { type Placed, totalStake } from "./wagers.js";

export interface TableOutcome extends Outcome {
  /** What it pays on each of the bets, in their order. */
  readonly payouts: readonly Payout[];
  /** Its rolls, by position in `ALL_ROLLS`. */
  readonly rolls: readonly number[];
}

/** The 216 rolls, grouped so that those in one outcome pay the same on each of the bets. */
export function tableOutcomes(rules: TableRules, placed: readonly Placed[]): TableOutcome[] {
  const weighted = weightedRolls(rules.weights).rolls;
  const groups = new Map<string, { payouts: Payout[]; rolls: number[] }>();
  for (const [roll, { dice }] of weighted.entries()) {
    const payouts = placed.map(({ spot }) => payoutOn(spot, dice));
    const key = payouts.map(netPerDollar).join();
    const group = groups.get(key) ?? { payouts, rolls: [] };
    groups.set(key, group);
    group.rolls.push(roll);
  }
  const listed = totalStake(placed);
  return [...groups.values()].map(({ payouts, rolls }) => ({
    payouts,
    rolls,
    weight: totalWeight(rolls.map((roll) => weighted[roll])),
    net: (staked) =>
      placed.reduce((net, { stake }, at) => net + netOnStake(payouts[at], stake * (staked / listed)), 0),
  }));
}
