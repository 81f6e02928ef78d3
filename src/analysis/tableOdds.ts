import Fraction from "fraction.js";
import { ALL_ROLLS, ROLL_COUNT } from "../dice/rolls.js";
import type { Payout } from "../table/odds.js";
import type { TableRules } from "../table/rules.js";
import { payoutOn, type Spot, spotsOfBet } from "../table/spots.js";
import { exactNet, sumOfFractions } from "./fractions.js";
import { payoutForEdge } from "./tune.js";

/** One spot's exact odds, per dollar staked and unrounded. */
export interface SpotOdds {
  /** The spot's name, such as `single:3`. */
  readonly bet: string;
  readonly winChance: Fraction;
  /** Negative when the bet favours the player. */
  readonly houseEdge: Fraction;
  readonly variance: Fraction;
  /** The odds to 1 with no edge: on a face bet, for three dice. `undefined` if none would do. */
  readonly fairPayout: Fraction | undefined;
}

export function oddsOfSpot(spot: Spot): SpotOdds {
  const ways = new Map<Payout, number>();
  for (const dice of ALL_ROLLS) {
    const payout = payoutOn(spot, dice);
    ways.set(payout, (ways.get(payout) ?? 0) + 1);
  }
  const meanOf = (measure: (net: Fraction) => Fraction): Fraction =>
    sumOfFractions([...ways].map(([payout, count]) => measure(exactNet(payout)).mul(count))).div(ROLL_COUNT);
  const mean = meanOf((net) => net);
  const fair = payoutForEdge(spot.bet, new Fraction(0));
  return {
    bet: spot.name,
    winChance: meanOf((net) => new Fraction(Number(net.gt(0)))),
    houseEdge: mean.neg(),
    variance: meanOf((net) => net.mul(net)).sub(mean.mul(mean)),
    fairPayout: fair.gte(0) ? fair : undefined,
  };
}

/** The odds of every spot, from all 216 rolls. */
export function tableOdds(rules: TableRules): SpotOdds[] {
  return rules.bets.flatMap(spotsOfBet).map(oddsOfSpot);
}
