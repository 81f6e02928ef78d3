import type { Spot } from "../../games/table/spots.js";
import { type Cents, toDollars } from "../../money/cents.js";
import { multipleUnder, type PolicyRange, type PolicyStake } from "../policy.js";
import type { Staking } from "../staking.js";

/** The bet to make with one purse. */
export interface Decision {
  readonly purse: Cents;
  readonly spot: Spot;
  readonly staking: Staking;
  readonly multiple: number;
}

/** The ways to describe a stake, plainest first. */
function descriptions({ purse, staking, multiple }: Decision, goal: Cents): PolicyStake[] {
  const smallestWin = Math.min(...staking.nets(multiple).filter((net) => net > 0));
  const target = toDollars(Math.min(goal, purse + smallestWin));
  return [toDollars(multiple * staking.floor), "all", { reach: toDollars(goal) }, { reach: target }];
}

/** Joins neighbouring purses whose bets can be described in the same words. */
export function policyRanges(decisions: readonly Decision[], goal: Cents): PolicyRange[] {
  const ranges: PolicyRange[] = [];
  for (let from = 0; from < decisions.length; ) {
    const first = decisions[from];
    const endUnder = (stake: PolicyStake): number => {
      const fits = ({ spot, staking, purse, multiple }: Decision): boolean =>
        spot === first.spot && multipleUnder(stake, staking, purse) === multiple;
      let end = from;
      while (end < decisions.length && fits(decisions[end])) end++;
      return end;
    };
    const { stake, end } = descriptions(first, goal)
      .map((described) => ({ stake: described, end: endUnder(described) }))
      .reduce((longest, other) => (other.end > longest.end ? other : longest));
    ranges.push({
      from: toDollars(first.purse),
      to: toDollars(decisions[end - 1].purse),
      spot: first.spot.name,
      stake,
    });
    from = end;
  }
  return ranges;
}
