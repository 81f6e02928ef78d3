import Fraction from "fraction.js";
import { checkTable, type TableRules } from "../games/table/rules.js";
import { type Spot, spotsOfBet } from "../games/table/spots.js";
import { meanOver } from "./fractions.js";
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
  const meanOf = meanOver(spot);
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
  return checkTable(rules).bets.flatMap((bet) => {
    // Fair dice favour no face, so the spots of one bet all have the same odds.
    const spots = spotsOfBet(bet);
    const odds = oddsOfSpot(spots[0]);
    return spots.map(({ name }) => ({ ...odds, bet: name }));
  });
}
