import type { DuelRules } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import type { TableRules } from "../games/table/rules.js";
import { duelOdds, type KeepTable } from "../odds/duelOdds.js";
import { type Block, GAP, paragraph, table } from "./blocks.js";
import { percent } from "./figures.js";
import { favourText, KEEP_NOTE, keepRows, ODDS_NOTE, oddsRows, scoreText } from "./oddsText.js";

const KEEP_COLUMNS = 14;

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
    paragraph(ODDS_NOTE, "quiet"),
  ];
}

function keepBlocks(keep: KeepTable): Block[] {
  const rows = keepRows(keep);
  const blocks = keep.leader.length > 0 ? [GAP, paragraph(KEEP_NOTE)] : [];
  for (let from = 0; from < keep.leader.length; from += KEEP_COLUMNS) {
    const part = (values: readonly number[]): string[] => values.slice(from, from + KEEP_COLUMNS).map(String);
    const heading = ["Throws left", ...part(keep.leader.map((_, less) => less + 1))];
    const cells = rows.map(({ position, keepFrom }) => [position, ...part(keepFrom)]);
    blocks.push(GAP, table("l".padEnd(heading.length, "r"), cells, heading));
  }
  return blocks;
}

function duelBlocks(rules: DuelRules): Block[] {
  const { win, tie, lose, scores, keep } = duelOdds(rules);
  const likeliest = Math.max(...scores.map(({ chance }) => chance.valueOf()));
  const scoreRows = [...scores]
    .reverse()
    .map(({ score, oneThrow, chance }) => [
      scoreText(score),
      percent(oneThrow.valueOf()),
      percent(chance.valueOf()),
      { bar: chance.valueOf() / likeliest },
    ]);
  const verdicts = Object.entries({ "You win": win, "A tie": tie, "You lose": lose });
  return [
    table("rrrl", scoreRows, ["Score", "One throw", "Your turn"]),
    GAP,
    table(
      "lrl",
      verdicts.map(([name, chance]) => [name, percent(chance.valueOf()), chance.toFraction()]),
    ),
    ...(keep ? keepBlocks(keep) : []),
  ];
}

export function oddsBlocks(rules: RuleSet): Block[] {
  const title = `${rules.name}: exact odds${rules.kind === "duel" ? " of a turn" : ""}`;
  return [
    paragraph(title, "heading"),
    GAP,
    ...(rules.kind === "duel" ? duelBlocks(rules) : tableBlocks(rules)),
  ];
}
