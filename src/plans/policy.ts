import { outcomesOf } from "../games/table/outcomes.js";
import { netOnStake } from "../games/table/payouts.js";
import type { TableRules } from "../games/table/rules.js";
import { findSpot, type Spot } from "../games/table/spots.js";
import { type Cents, toCents, toDollars } from "../money/cents.js";
import { type Staking, tableStaking } from "./staking.js";
import { byPurse, placedSize, type Strategy, sizeToReach } from "./strategies.js";

/** A fixed amount, the most that is allowed, or the least whose smallest win reaches an amount. */
export type PolicyStake = number | "all" | { readonly reach: number };

/** What to bet with any purse from `from` to `to` dollars. */
export interface PolicyRange {
  readonly from: number;
  readonly to: number;
  readonly spot: string;
  readonly stake: PolicyStake;
}

/** Staking on one spot, in multiples of the table's minimum. */
export function spotStaking(rules: TableRules, spot: Spot): Staking {
  return tableStaking(rules, [{ spot, stake: toCents(rules.minBet) }]);
}

export function multipleUnder(stake: PolicyStake, staking: Staking, purse: Cents): number {
  if (typeof stake === "number") return toCents(stake) / staking.floor;
  if (stake === "all") return placedSize(staking, Infinity, purse);
  return sizeToReach(staking, toCents(stake.reach), purse);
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

/** The strategy that follows a policy, and the outcomes that it tells apart. */
export function followPolicy(
  rules: TableRules,
  policy: readonly PolicyRange[],
): Pick<Staking, "chances" | "outcomeOfRoll" | "floor"> & { strategy: Strategy } {
  const names = [...new Set(policy.map(({ spot }) => spot))];
  const spots = names.map((name) => findSpot(rules, name));
  const stakings = spots.map((spot) => spotStaking(rules, spot));
  const { chances, ofRoll, payouts } = outcomesOf(spots);
  const floor = toCents(rules.minBet);
  // A stance is the multiple times the number of spots, plus the spot's position.
  const strategy = byPurse(
    (purse) => {
      const { spot, stake } = rangeAt(policy, toDollars(purse));
      const at = names.indexOf(spot);
      return multipleUnder(stake, stakings[at], purse) * spots.length + at;
    },
    (stance) =>
      payouts.map((paid) =>
        netOnStake(paid[stance % spots.length], Math.floor(stance / spots.length) * floor),
      ),
  );
  return { chances, outcomeOfRoll: ofRoll, floor, strategy };
}
