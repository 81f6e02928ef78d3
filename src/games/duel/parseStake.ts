import { meansTheMost, parseMoney, shareOfPurse } from "../../money/amounts.js";

/** What the words for a stake depend on. Amounts are dollars. */
export interface StakeLimits {
  readonly currency: string;
  /** What `half` is half of. */
  readonly purse: number;
  /** What `all` means. */
  readonly most: number;
}

/** Reads a duel's stake as people type it. A share of the purse is rounded down to a whole number. The game checks the limits. */
export function parseStake(text: string, { currency, purse, most }: StakeLimits): number {
  if (meansTheMost(text)) return most;
  const share = shareOfPurse(text, purse);
  return share === undefined ? parseMoney(text, currency, "10") : Math.floor(share);
}
