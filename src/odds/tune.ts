import Fraction from "fraction.js";
import { checkedTable } from "../games/table/checkedTable.js";
import { parseNamedBets } from "../games/table/parseBets.js";
import { payoutsOf } from "../games/table/payoutOn.js";
import { bestOdds, MAX_ODDS, netPerDollar, type Odds, oddsOf, type Payout } from "../games/table/payouts.js";
import type { Bet, TableRules } from "../games/table/rules.js";
import { labelOf, spotsOfBet } from "../games/table/spots.js";
import { TridiceError } from "../support/errors.js";
import { grouped, listOf, quote } from "../support/text.js";
import { meanOver, parseShare } from "./fractions.js";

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

export interface TunedPayout {
  /** The odds to 1 that give the wanted edge. */
  readonly exact: Fraction;
  /** The whole-number payouts on either side, or just one if `exact` is whole. */
  readonly options: readonly { readonly pays: number; readonly houseEdge: Fraction }[];
}

/** `exact` and `options` are for a face bet's three-dice payout, and for any other bet's best one. */
export interface Tuning extends TunedPayout {
  readonly bet: string;
  /** On a face bet whose top payouts are equal, such as Sic bo's Double: with all of those moved. */
  readonly together?: TunedPayout;
}

/** The payouts that give an edge, or `undefined` if no allowed odds do. */
export function tryTuning(tunable: Tunable, edge: Fraction): TunedPayout | undefined {
  const exact = payoutForEdge(tunable, edge);
  if (!exact || exact.lt(0) || exact.gt(MAX_ODDS)) return undefined;
  const wholes = new Set([exact.floor().valueOf(), exact.ceil().valueOf()]);
  return { exact, options: [...wholes].map((pays) => ({ pays, houseEdge: edgeWhenPaying(tunable, pays) })) };
}

function whyNot(tunable: Tunable, edge: Fraction): string {
  const [label, exact] = [labelOf(tunable.bet), payoutForEdge(tunable, edge)];
  if (!exact) return `${label} has no payout to tune: no throw is paid its best one.`;
  const [bound, pays] = exact.lt(0) ? ["most", 0] : ["least", MAX_ODDS];
  const reach = edgeWhenPaying(tunable, pays).mul(100).valueOf().toFixed(2);
  return (
    `No payout gives ${label} that edge. The ${bound} it can have is ${reach}%, ` +
    `when ${payerText(tunable)} ${grouped(pays)} to 1.`
  );
}

/** The payouts that give an edge. If there are none it throws, saying how near the bet can come. */
export function tunePayout(tunable: Tunable, edge: Fraction): TunedPayout {
  const tuned = tryTuning(tunable, edge);
  if (tuned) return tuned;
  throw new TridiceError("bad-option", whyNot(tunable, edge));
}

export function findBet(rules: TableRules, betName: string): Bet {
  const [{ bet, amount }, ...others] = parseNamedBets(rules, betName);
  if (amount === undefined && others.length === 0) return bet;
  throw new TridiceError(
    "bad-bet",
    `${quote(betName)} is more than a bet's name. Name one bet, with no stake.`,
  );
}

function readEdge(edge: Fraction | number | string): Fraction {
  if (typeof edge === "string") return parseShare(edge);
  if (typeof edge !== "number" || Number.isFinite(edge)) return new Fraction(edge);
  throw new TridiceError("bad-option", `${edge} is not a house edge.`);
}

/** The payout that gives a bet a wanted house edge, such as `"5%"`, `0.05` or `"1/20"`. */
export function tune(rules: TableRules, betName: string, edge: Fraction | number | string): Tuning {
  const [bet, wanted] = [findBet(checkedTable(rules), betName), readEdge(edge)];
  const equal = equalTopPayouts(bet);
  const together = equal && tryTuning(equal, wanted);
  if (together && !tryTuning(topPayout(bet), wanted)) {
    const wayOut = `It has that edge when ${payerText(equal)} ${together.exact.toFraction()} to 1.`;
    throw new TridiceError(
      "bad-option",
      `No three-dice payout alone gives ${labelOf(bet)} that edge. ${wayOut}`,
    );
  }
  return { bet: bet.name, ...tunePayout(topPayout(bet), wanted), ...(together && { together }) };
}
