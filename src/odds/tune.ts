import Fraction from "fraction.js";
import { parseBets } from "../games/table/parseBets.js";
import { MAX_ODDS, oddsOf } from "../games/table/payouts.js";
import type { Bet, TableRules } from "../games/table/rules.js";
import { labelOf, spotsOfBet } from "../games/table/spots.js";
import { grouped } from "../support/phrases.js";
import { quote } from "../support/printable.js";
import { TridiceError } from "../support/TridiceError.js";
import { meanOver, parseShare } from "./fractions.js";

export interface Tuning {
  readonly bet: string;
  /** The odds to 1 that give the wanted edge. On a face bet, for three dice. */
  readonly exact: Fraction;
  /** The whole-number payouts on either side, or just one if `exact` is whole. */
  readonly options: readonly { readonly pays: number; readonly houseEdge: Fraction }[];
}

function edgeWhenPaying(bet: Bet, pays: number): Fraction {
  const odds = oddsOf(pays);
  const [spot] = spotsOfBet(
    bet.when === "face" ? { ...bet, pays: [bet.pays[0], bet.pays[1], odds] } : { ...bet, pays: odds },
  );
  return meanOver(spot)((net) => net.neg());
}

/** The edge falls in a straight line as the payout rises, so two points fix it. May be negative. */
export function payoutForEdge(bet: Bet, edge: Fraction): Fraction {
  const atZero = edgeWhenPaying(bet, 0);
  return atZero.sub(edge).div(atZero.sub(edgeWhenPaying(bet, 1)));
}

/** The payout that gives a bet a wanted house edge, such as `"5%"`, `0.05` or `"1/20"`. */
export function tune(rules: TableRules, betName: string, edge: Fraction | number | string): Tuning {
  const [{ bet, amount }, ...others] = parseBets(rules, betName);
  if (amount !== undefined || others.length > 0) {
    throw new TridiceError(
      "bad-bet",
      `${quote(betName)} is more than a bet's name. Name one bet, with no stake.`,
    );
  }
  if (typeof edge === "number" && !Number.isFinite(edge)) {
    throw new TridiceError("bad-option", `${edge} is not a house edge.`);
  }
  const exact = payoutForEdge(bet, typeof edge === "string" ? parseShare(edge) : new Fraction(edge));
  if (exact.lt(0) || exact.gt(MAX_ODDS)) {
    const [bound, pays] = exact.lt(0) ? ["most", 0] : ["least", MAX_ODDS];
    const reach = edgeWhenPaying(bet, pays).mul(100).valueOf().toFixed(2);
    throw new TridiceError(
      "bad-option",
      `No payout gives ${labelOf(bet)} that edge. The ${bound} it can have is ${reach}%, ` +
        `when ${bet.when === "face" ? "three dice pay" : "it pays"} ${grouped(pays)} to 1.`,
    );
  }
  const wholes = new Set([exact.floor().valueOf(), exact.ceil().valueOf()]);
  return {
    bet: bet.name,
    exact,
    options: [...wholes].map((pays) => ({ pays, houseEdge: edgeWhenPaying(bet, pays) })),
  };
}
