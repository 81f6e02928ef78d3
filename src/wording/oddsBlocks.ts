import type { DuelRules } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import type { TableRules } from "../games/table/rules.js";
import { duelOdds } from "../odds/duelOdds.js";
import { type Block, GAP, paragraph, table } from "./blocks.js";
import type { People } from "./duel.js";
import { duelFavourText, firstSeat, keepBlocks, multipleBlocks, scoreBlocks } from "./duelOddsText.js";
import { percent } from "./figures.js";
import { favourText, ODDS_NOTE, oddsRemarks, oddsRows } from "./oddsText.js";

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
