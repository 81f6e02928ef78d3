import Fraction from "fraction.js";
import { ALL_ROLLS, type Dice, ROLL_COUNT } from "../dice/Dice.js";
import { checkedTable } from "../games/table/checkedTable.js";
import { tableOutcomes } from "../games/table/outcomes.js";
import { payoutOn } from "../games/table/payoutOn.js";
import type { TableRules } from "../games/table/rules.js";
import { type Spot, spotsOf, spotsOfBet } from "../games/table/spots.js";
import { toCents } from "../money/cents.js";
import { exactNet, meanOver, sumOfFractions } from "./fractions.js";
import { payoutForEdge, type Tunable, topPayout } from "./tune.js";

/** One spot's exact odds, per dollar staked and unrounded. */
export interface SpotOdds {
  /** The spot's name, such as `single:3`. */
  readonly bet: string;
  /** A stake that merely comes back is no win. */
  readonly winChance: Fraction;
  /** Negative when the bet favours the player. */
  readonly houseEdge: Fraction;
  readonly variance: Fraction;
  /** The odds to 1 with no edge: for a face bet's three dice, or any other bet's best payout. `undefined` if none would do. */
  readonly fairPayout: Fraction | undefined;
  /** The house edge on the table's minimum stake, only where rounding wins down to the cent changes it. */
  readonly edgeAtMinBet?: Fraction;
}

export function fairPayoutOf(tunable: Tunable): Fraction | undefined {
  const fair = payoutForEdge(tunable, new Fraction(0));
  return fair?.gte(0) ? fair : undefined;
}

function roundedEdge(spot: Spot, dollars: number): Fraction {
  const stake = toCents(dollars);
  const nets = tableOutcomes([{ spot, stake }]).map(
    ({ net, weight }) => new Fraction(BigInt(net(stake)) * weight),
  );
  return sumOfFractions(nets).div(ROLL_COUNT).div(stake).neg();
}

export function oddsOfSpot(rules: TableRules, spot: Spot): SpotOdds {
  const meanOf = meanOver(spot);
  const mean = meanOf((net) => net);
  const edgeAtMinBet = roundedEdge(spot, rules.minBet);
  return {
    bet: spot.name,
    winChance: meanOf((net) => new Fraction(Number(net.gt(0)))),
    houseEdge: mean.neg(),
    variance: meanOf((net) => net.mul(net)).sub(mean.mul(mean)),
    fairPayout: fairPayoutOf(topPayout(spot.bet)),
    ...(!edgeAtMinBet.equals(mean.neg()) && { edgeAtMinBet }),
  };
}

/** The odds of every spot, from all 216 rolls. */
export function tableOdds(given: TableRules): SpotOdds[] {
  const rules = checkedTable(given);
  return rules.bets.flatMap((bet) => {
    // Fair dice favour no face, so the spots of one bet all have the same odds.
    const spots = spotsOfBet(bet);
    const odds = oddsOfSpot(rules, spots[0]);
    return spots.map(({ name }) => ({ ...odds, bet: name }));
  });
}

/** An answer key for a table: every roll, with each spot's net per dollar under the spot's name. */
export function netsByRoll(rules: TableRules): { dice: Dice; nets: Record<string, Fraction> }[] {
  const spots = spotsOf(checkedTable(rules));
  return ALL_ROLLS.map((dice) => ({
    dice,
    nets: Object.fromEntries(spots.map((spot) => [spot.name, exactNet(payoutOn(spot, dice))])),
  }));
}
