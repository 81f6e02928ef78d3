import type { DuelRules } from "../../games/duel/rules.js";
import type { RuleSet } from "../../games/RuleSet.js";
import type { TableRules } from "../../games/table/rules.js";
import { duelOdds, type KeepTable } from "../../odds/duelOdds.js";
import { percent } from "../../wording/figures.js";
import { favourText, KEEP_NOTE, keepRows, ODDS_NOTE, oddsRows, scoreText } from "../../wording/oddsText.js";
import { bar } from "../screen/charts.js";
import { columns } from "../screen/columns.js";
import type { Screen } from "../screen/Screen.js";

const KEEP_COLUMNS = 14;

function tableLines(screen: Screen, rules: TableRules): string[] {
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
    ...columns(screen, "llrrrrr", cells, ["Bet", "Pays", "Wins", "House edge", "Exactly", "SD", "Fair"]),
    "",
    ...(warning ? screen.paragraph(warning, "yellow") : []),
    ...screen.paragraph(ODDS_NOTE, "dim"),
  ];
}

function keepLines(screen: Screen, keep: KeepTable): string[] {
  const rows = keepRows(keep);
  const lines = keep.leader.length > 0 ? ["", ...screen.paragraph(KEEP_NOTE)] : [];
  for (let from = 0; from < keep.leader.length; from += KEEP_COLUMNS) {
    const part = (values: readonly number[]): string[] => values.slice(from, from + KEEP_COLUMNS).map(String);
    const heading = ["Throws left", ...part(keep.leader.map((_, less) => less + 1))];
    const cells = rows.map(({ position, keepFrom }) => [position, ...part(keepFrom)]);
    lines.push("", ...columns(screen, "l".padEnd(heading.length, "r"), cells, heading));
  }
  return lines;
}

function duelLines(screen: Screen, rules: DuelRules): string[] {
  const { win, tie, lose, scores, keep } = duelOdds(rules);
  const likeliest = Math.max(...scores.map(({ chance }) => chance.valueOf()));
  const scoreRows = [...scores]
    .reverse()
    .map(({ score, oneThrow, chance }) => [
      scoreText(score),
      percent(oneThrow.valueOf()),
      percent(chance.valueOf()),
      bar(screen, chance.valueOf() / likeliest),
    ]);
  const verdicts = Object.entries({ "You win": win, "A tie": tie, "You lose": lose });
  return [
    ...columns(screen, "rrrl", scoreRows, ["Score", "One throw", "Your turn"]),
    "",
    ...columns(
      screen,
      "lrl",
      verdicts.map(([name, chance]) => [name, percent(chance.valueOf()), chance.toFraction()]),
    ),
    ...(keep ? keepLines(screen, keep) : []),
  ];
}

export function oddsLines(screen: Screen, rules: RuleSet): string[] {
  const title = `${rules.name}: exact odds${rules.kind === "duel" ? " of a turn" : ""}`;
  return [
    ...screen.paragraph(title, "bold"),
    "",
    ...(rules.kind === "duel" ? duelLines(screen, rules) : tableLines(screen, rules)),
  ];
}
