import { type Cents, greatestCommonDivisor } from "../../money/cents.js";

/** A win pays `win` for every `stake` put down, and the stake stays with the player. In lowest terms. */
export interface Odds {
  readonly win: number;
  readonly stake: number;
}

/** What a throw does to a spot. */
export type Payout = Odds | "lose";

export const MAX_ODDS = 100_000;

export function oddsOf(win: number, stake = 1): Odds {
  const divisor = greatestCommonDivisor(win, stake);
  return Object.freeze({ win: win / divisor, stake: stake / divisor });
}

export function formatOdds({ win, stake }: Odds): string {
  return `${win} to ${stake}`;
}

/** The net on each dollar staked, unrounded. */
export function netPerDollar(payout: Payout): number {
  return payout === "lose" ? -1 : payout.win / payout.stake;
}

/** The highest of some payouts, or odds of 0 if all of them lose. */
export function bestOdds(payouts: readonly Payout[]): Odds {
  const odds = payouts.filter((payout) => payout !== "lose");
  return odds.reduce((best, next) => (netPerDollar(next) > netPerDollar(best) ? next : best), oddsOf(0));
}

/** The net on a real stake. A win rounds down to the cent. */
export function netOnStake(payout: Payout, stake: Cents): Cents {
  if (payout === "lose") return -stake;
  const product = stake * payout.win;
  if (Number.isSafeInteger(product)) return (product - (product % payout.stake)) / payout.stake;
  return Number((BigInt(stake) * BigInt(payout.win)) / BigInt(payout.stake));
}
