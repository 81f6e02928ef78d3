import type Fraction from "fraction.js";
import { payoutsOf } from "../games/table/payoutOn.js";
import { bestOdds, netPerDollar, type Odds, oddsOf, type Payout } from "../games/table/payouts.js";
import type { Bet } from "../games/table/rules.js";
import { spotsOfBet } from "../games/table/spots.js";
import { listOf } from "../support/text.js";
import { meanOver } from "./fractions.js";

/** A bet, and which of its payouts move when it is tuned. They all move to the same odds. */
export interface Tunable {
  readonly bet: Bet;
  /** Positions in `payoutsOf(bet)`. */
  readonly moving: readonly number[];
}

const THREE_DICE = 2;

function positionsOfBest(bet: Bet): number[] {
  const nets = payoutsOf(bet).map(netPerDollar);
  return [...nets.keys()].filter((at) => nets[at] === Math.max(0, ...nets));
}

/** A face bet's payout for three dice, or any other bet's best. */
export function topPayout(bet: Bet): Tunable {
  return { bet, moving: bet.when === "face" ? [THREE_DICE] : positionsOfBest(bet) };
}

/** The best payouts of a face bet that has the same for several numbers of dice, as Sic bo's Double has. */
export function equalTopPayouts(bet: Bet): Tunable | undefined {
  const moving = positionsOfBest(bet);
  return bet.when === "face" && moving.length > 1 ? { bet, moving } : undefined;
}

/** What a person means by a bet's payout: where the top ones are equal, all of them. */
export function usualPayout(bet: Bet): Tunable {
  return equalTopPayouts(bet) ?? topPayout(bet);
}

/** The bet with the moving payouts set to `odds`. */
export function betPaying({ bet, moving }: Tunable, odds: Odds): Bet {
  const paid: Payout[] = payoutsOf(bet).map((payout, at) => (moving.includes(at) ? odds : payout));
  if (bet.when === "face") return { ...bet, pays: [paid[0], paid[1], paid[2]] };
  const pays = bestOdds(paid);
  if (bet.when === "cases")
    return { ...bet, pays, cases: bet.cases.map((each, at) => ({ ...each, pays: paid[at] })) };
  return bet.when === "two-faces" && bet.tiers
    ? { ...bet, pays, tiers: [paid[0], paid[1]] }
    : { ...bet, pays };
}

/** "it pays", "two or three dice pay" or "its best payout is" */
export function payerText({ bet, moving }: Tunable): string {
  if (bet.when === "face")
    return `${listOf(
      moving.map((at) => ["one", "two", "three"][at]),
      "or",
    )} dice pay`;
  const others = payoutsOf(bet).filter((payout, at) => netPerDollar(payout) > 0 && !moving.includes(at));
  return others.length > 0 ? "its best payout becomes" : "it pays";
}

export function edgeWhenPaying(tunable: Tunable, pays: number): Fraction {
  return meanOver(spotsOfBet(betPaying(tunable, oddsOf(pays)))[0])((net) => net.neg());
}

/**
 * The odds to 1 that give an edge, which falls in a straight line as they rise, so two points fix it.
 * They may be negative, and are `undefined` if no throw is ever paid them.
 */
export function payoutForEdge(tunable: Tunable, edge: Fraction): Fraction | undefined {
  const atZero = edgeWhenPaying(tunable, 0);
  const fall = atZero.sub(edgeWhenPaying(tunable, 1));
  return fall.equals(0) ? undefined : atZero.sub(edge).div(fall);
}
