import Fraction from "fraction.js";
import type { DuelRules } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import type { Bet, TableRules } from "../games/table/rules.js";
import { labelOf, spotsOfBet, spotsOn } from "../games/table/spots.js";
import { formatMoney } from "../money/amounts.js";
import { toDollars } from "../money/cents.js";
import { duelOdds, scoresByRoll } from "../odds/duelOdds.js";
import { meanOver } from "../odds/fractions.js";
import { fairPayoutOf, netsByRoll, oddsOfSpot, type SpotOdds } from "../odds/tableOdds.js";
import { usualPayout } from "../odds/tune.js";
import { listOf } from "../support/text.js";
import { type Block, GAP, paragraph, table } from "./blocks.js";
import type { People } from "./duel.js";
import { duelFavourText, firstSeat, keepBlocks, multipleBlocks, scoreBlocks } from "./duelOdds.js";
import { decimal, percent } from "./figures.js";
import { scoreName } from "./hands.js";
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
  "deviation per unit staked. The fair payout, to 1, leaves no edge. Where a bet has several payouts it is " +
  "for the top one, or the top ones if they are equal.";

export function oddsRows(rules: TableRules): OddsRow[] {
  return rules.bets.map((bet) => {
    const odds = oddsOfSpot(rules, spotsOfBet(bet)[0]);
    const fair = fairPayoutOf(usualPayout(bet));
    return {
      bet,
      odds,
      label: labelOf(bet),
      pays: paysText(bet),
      winChance: percent(odds.winChance.valueOf()),
      houseEdge: percent(odds.houseEdge.valueOf()),
      exactEdge: odds.houseEdge.toFraction(),
      deviation: Math.sqrt(odds.variance.valueOf()).toFixed(2),
      fairPayout: fair ? decimal(fair.valueOf(), 2) : "none",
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

/** What the table of odds leaves out: how often a stake comes back, and what rounding does to the least stake. */
export function oddsRemarks(rules: TableRules, rows: readonly OddsRow[]): string[] {
  const [least, cent] = [rules.minBet, toDollars(1)].map((dollars) => formatMoney(dollars, rules.currency));
  const pushes = rows.flatMap(({ bet, label }) => {
    const chance = meanOver(spotsOfBet(bet)[0])((net) => new Fraction(Number(net.equals(0)))).valueOf();
    return chance > 0 ? [`on ${label} in ${percent(chance)} of throws`] : [];
  });
  const rounded = rows.flatMap(({ odds: { edgeAtMinBet }, label }) =>
    edgeAtMinBet ? [`${percent(edgeAtMinBet.valueOf())} on ${label}`] : [],
  );
  return [
    ...(pushes.length > 0 ? [`The stake comes back ${listOf(pushes, "and")}.`] : []),
    ...(rounded.length > 0
      ? [
          `Wins round down to ${cent}, so at the minimum stake of ${least} the house edge is ${listOf(rounded, "and")}.`,
        ]
      : []),
  ];
}

function tableBlocks(rules: TableRules): Block[] {
  const rows = oddsRows(rules);
  const warning = favourText(rows);
  const cells = rows.map((row) => [
    row.label,
    row.pays,
    row.winChance,
    row.houseEdge,
    row.exactEdge,
    row.deviation,
    row.fairPayout,
  ]);
  return [
    table("llrrrrr", cells, ["Bet", "Pays", "Wins", "House edge", "Exactly", "SD", "Fair"]),
    GAP,
    ...(warning ? [paragraph(warning, "warning")] : []),
    ...oddsRemarks(rules, rows).map((remark) => paragraph(remark)),
    paragraph(ODDS_NOTE, "quiet"),
  ];
}

function duelBlocks(rules: DuelRules, people?: People): Block[] {
  const odds = duelOdds(rules);
  const verdicts = [
    [firstSeat("win", people), odds.win],
    ["A tie", odds.tie],
    [firstSeat("lose", people), odds.lose],
  ] as const;
  return [
    ...scoreBlocks(rules, odds, people),
    GAP,
    table(
      "lrl",
      verdicts.map(([name, chance]) => [name, percent(chance.valueOf()), chance.toFraction()]),
    ),
    GAP,
    paragraph(duelFavourText(rules, odds.mean, people)),
    ...multipleBlocks(rules, people),
    ...keepBlocks(odds),
  ];
}

/** A game's exact odds. `people` is for a duel with no computer. */
export function oddsBlocks(rules: RuleSet, people?: People): Block[] {
  const title = `${rules.name}: exact odds${rules.kind === "duel" ? " of a turn" : ""}`;
  return [
    paragraph(title, "heading"),
    GAP,
    ...(rules.kind === "duel" ? duelBlocks(rules, people) : tableBlocks(rules)),
  ];
}

/** Something that a throw can do: win a bet, or make a score. */
export interface Happening {
  readonly name: string;
  readonly chance: number;
  /** By position in `ALL_ROLLS`. */
  readonly onRoll: readonly boolean[];
}

export function happeningsOf(rules: RuleSet): Happening[] {
  if (rules.kind === "duel") {
    const rolls = scoresByRoll(rules);
    return duelOdds(rules)
      .scores.toReversed()
      .map(({ score, oneThrow }) => ({
        name: scoreName(rules, score),
        chance: oneThrow.valueOf(),
        onRoll: rolls.map((roll) => roll.score === score),
      }));
  }
  const rolls = netsByRoll(rules);
  return rules.bets
    .map((bet) => spotsOn(rules, bet))
    .map(([spot]) => ({
      name: spot.label,
      chance: oddsOfSpot(rules, spot).winChance.valueOf(),
      onRoll: rolls.map(({ nets }) => nets[spot.name].gt(0)),
    }));
}
