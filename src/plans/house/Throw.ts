import { chancesOf } from "../../games/Outcome.js";
import { tableOutcomes } from "../../games/table/outcomes.js";
import { netOnStake } from "../../games/table/payouts.js";
import { capOn, type TableRules } from "../../games/table/rules.js";
import { spotsOf, spotsOn } from "../../games/table/spots.js";
import { checkSpotLimits, type Placed, place, totalStake, type Wager } from "../../games/table/wagers.js";
import { type Cents, toCents, toDollars } from "../../money/cents.js";
import { type Distribution, distributionOf, meanOf } from "./Distribution.js";

/** What the guests net on one throw. Once the dice have fallen, each guest's net is an independent draw. */
export interface Throw {
  readonly outcomes: readonly { readonly chance: number; readonly net: Distribution }[];
  readonly guests: number;
}

/** Known bets are as one guest who makes them all. */
export function knownBets(rules: TableRules, bets: readonly Wager[]): Throw {
  const placed = place(rules, bets);
  const listed = tableOutcomes(placed);
  const outcomes = chancesOf(listed).map((chance, at) => ({
    chance,
    net: distributionOf([[listed[at].net(totalStake(placed)), 1]]),
  }));
  return { outcomes, guests: 1 };
}

/** Each guest picks a bet, and then one of its spots. */
export function randomGuests(rules: TableRules, guests: number, stake: number): Throw {
  const dollars = toDollars(toCents(stake));
  const picks = spotsOf(rules).map(
    (spot): Placed => ({ spot, stake: toCents(Math.min(dollars, capOn(rules, spot.bet))) }),
  );
  checkSpotLimits(rules, picks);
  const shares = picks.map(({ spot }) => 1 / rules.bets.length / spotsOn(rules, spot.bet).length);
  const listed = tableOutcomes(picks);
  const outcomes = chancesOf(listed).map((chance, at) => ({
    chance,
    net: distributionOf(
      listed[at].payouts.map((payout, pick) => [netOnStake(payout, picks[pick].stake), shares[pick]]),
    ),
  }));
  return { outcomes, guests };
}

/** The mean, over the dice and the picks, of some measure of one guest's net. */
export function meanPerGuest({ outcomes }: Throw, measure: (net: Cents) => number): number {
  return outcomes.reduce((sum, { chance, net }) => sum + chance * meanOf(net, measure), 0);
}

/** Of all the guests' net together. */
export function varianceOf(oneThrow: Throw): number {
  const { outcomes, guests } = oneThrow;
  const mean = meanPerGuest(oneThrow, (net) => net);
  // The dice move all the guests together, and their picks move each alone.
  const ofDice = outcomes.reduce((sum, { chance, net }) => sum + chance * (meanOf(net) - mean) ** 2, 0);
  const ofPicks = meanPerGuest(oneThrow, (net) => (net - mean) ** 2) - ofDice;
  return guests ** 2 * ofDice + guests * ofPicks;
}
