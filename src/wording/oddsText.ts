import type { Bet, TableRules } from "../games/table/rules.js";
import { labelOf, spotsOfBet } from "../games/table/spots.js";
import type { KeepTable } from "../odds/duelOdds.js";
import { oddsOfSpot, type SpotOdds } from "../odds/tableOdds.js";
import { listOf } from "../support/phrases.js";
import { decimal, percent } from "./figures.js";
import { paysText } from "./table.js";

/** A bet's odds in words. Its spots are all alike, so one row serves them. */
export interface OddsRow {
  readonly bet: Bet;
  readonly odds: SpotOdds;
  readonly label: string;
  readonly pays: string;
  readonly winChance: string;
  readonly houseEdge: string;
  readonly exactEdge: string;
  readonly deviation: string;
  readonly fairPayout: string;
}

export const ODDS_NOTE =
  "The house edge is the share of each stake that the house keeps in the long run. SD is the standard " +
  "deviation per unit staked. The fair payout, to 1, leaves no edge; on a face bet it is for three dice.";

export function oddsRows(rules: TableRules): OddsRow[] {
  return rules.bets.map((bet) => {
    const odds = oddsOfSpot(spotsOfBet(bet)[0]);
    return {
      bet,
      odds,
      label: labelOf(bet),
      pays: paysText(bet),
      winChance: percent(odds.winChance.valueOf()),
      houseEdge: percent(odds.houseEdge.valueOf()),
      exactEdge: odds.houseEdge.toFraction(),
      deviation: Math.sqrt(odds.variance.valueOf()).toFixed(2),
      fairPayout: odds.fairPayout ? decimal(odds.fairPayout.valueOf(), 2) : "none",
    };
  });
}

/** A warning about the bets on which the house loses, if there are any. */
export function favourText(rows: readonly OddsRow[]): string | undefined {
  const labels = rows.filter(({ odds }) => odds.houseEdge.lt(0)).map(({ label }) => label);
  if (labels.length === 0) return undefined;
  const verb = labels.length === 1 ? "favours" : "favour";
  return `${listOf(labels, "and")} ${verb} the player: the house loses money there in the long run.`;
}

export function scoreText(score: number | undefined): string {
  return score === undefined ? "no score" : String(score);
}

export const KEEP_NOTE = "Keep a score at least this high, and roll again on a lower one.";

/** The keep-or-throw table: a row for each position, and a column for each number of throws left. */
export function keepRows({
  leader,
  follower,
}: KeepTable): { position: string; keepFrom: readonly number[] }[] {
  return [
    { position: "Throwing first", keepFrom: leader },
    ...follower.map(({ toBeat, keepFrom }) => ({ position: `Against ${scoreText(toBeat)}`, keepFrom })),
  ];
}
