import { type Cents, toDollars } from "../../../money/cents.js";
import { centsStaked, type PolicyRange, type PolicyStake } from "../../policy.js";
import type { Choice } from "./choices.js";

function stakeOf({ option, multiple }: Choice): Cents {
  return multiple * option.baseBet.leastStake;
}

/** The ways to describe a stake, plainest first. */
function descriptions(choice: Choice, purse: Cents, goal: Cents): PolicyStake[] {
  const stake = stakeOf(choice);
  const smallestWin = Math.min(...choice.option.baseBet.nets(stake).filter((net) => net > 0));
  const reached = Math.min(goal, purse + smallestWin);
  return [toDollars(stake), "all", { reach: toDollars(goal) }, { reach: toDollars(reached) }];
}

/** Joins neighbouring purses whose bets can be described in the same words. */
export function policyRanges(policy: readonly Choice[], purses: Float64Array, goal: Cents): PolicyRange[] {
  const ranges: PolicyRange[] = [];
  for (let from = 0; from < policy.length; ) {
    const { option } = policy[from];
    const endUnder = (stake: PolicyStake): number => {
      const fits = (place: number): boolean =>
        policy[place].option === option &&
        centsStaked(stake, option.baseBet, purses[place]) === stakeOf(policy[place]);
      let end = from;
      while (end < policy.length && fits(end)) end++;
      return end;
    };
    const { stake, end } = descriptions(policy[from], purses[from], goal)
      .map((described) => ({ stake: described, end: endUnder(described) }))
      .reduce((longest, other) => (other.end > longest.end ? other : longest));
    ranges.push({
      from: toDollars(purses[from]),
      to: toDollars(purses[end - 1]),
      spot: option.spot.name,
      stake,
    });
    from = end;
  }
  return ranges;
}
