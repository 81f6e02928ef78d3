import { type Cents, greatestCommonDivisor } from "../../money/cents.js";
import { plainText } from "../../money/parseMoney.js";
import { grouped } from "../../support/phrases.js";
import { quote } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";

/** A win pays `win` for every `stake` put down, and the stake stays with the player. In lowest terms. */
export interface Odds {
  readonly win: number;
  readonly stake: number;
}

/** What a throw does to a spot. */
export type Payout = Odds | "lose";

export const MAX_ODDS = 100_000;
const MOST_DECIMALS = 4;

const NUMBER = String.raw`([1-9]\d{0,2}(?:,\d{3})+|\d{1,9})(?:[.,](\d{1,${MOST_DECIMALS}}))?`;
const WRITTEN_ODDS = new RegExp(String.raw`^${NUMBER}(?:[\s-]*(to|for|:|/)[\s-]*${NUMBER})?$`);

export function oddsOf(win: number, stake = 1): Odds {
  const divisor = greatestCommonDivisor(win, stake);
  return Object.freeze({ win: win / divisor, stake: stake / divisor });
}

function scaled(whole: string, decimals = ""): number {
  return Number(whole.replaceAll(",", "") + decimals.padEnd(MOST_DECIMALS, "0"));
}

/** Reads `30`, `8.5`, `30 to 1`, `30:1`, `3/2`, `evens` or `31 for 1`. */
export function parseOdds(text: string): Odds {
  const refuse = (fault: string): never => {
    throw new TridiceError("bad-rules", `Odds of ${quote(text)} ${fault}.`);
  };
  const written = plainText(text);
  if (/^(evens?|even money)$/.test(written)) return oddsOf(1);
  if (/^[-−–]\s*\d/.test(written)) refuse("are negative. A win pays 0 or more");
  if (/(?<![\d,])[1-9]\d{0,2}\.000(?!\d)/.test(written))
    refuse("are ambiguous. Write them without the point");
  const parts = WRITTEN_ODDS.exec(written);
  if (!parts) return refuse("cannot be read. Write them as 30, 8.5, 30 to 1, 3/2, evens or 31 for 1");

  const [, whole, decimals, word, stakeWhole = "1", stakeDecimals] = parts;
  const stake = scaled(stakeWhole, stakeDecimals);
  const win = scaled(whole, decimals) - (word === "for" ? stake : 0);
  if (stake === 0) refuse("have a stake of 0");
  if (win < 0) refuse('are negative: "for" counts the stake as part of the payout');
  if (win / stake > MAX_ODDS) refuse(`are above the limit of ${grouped(MAX_ODDS)} to 1`);
  const odds = oddsOf(win, stake);
  if (Math.max(odds.win, odds.stake) >= 1e9) refuse("have too many digits");
  return odds;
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
