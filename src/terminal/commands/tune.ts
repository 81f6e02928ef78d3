import type { Bet, TableRules } from "../../games/table/rules.js";
import { labelOf } from "../../games/table/spots.js";
import { parseShare } from "../../odds/fractions.js";
import { type Tuning, tune as tuneBet } from "../../odds/tune.js";
import { TridiceError } from "../../support/TridiceError.js";
import { decimal, percent } from "../../wording/figures.js";
import { paysText } from "../../wording/table.js";
import { loadGame } from "../loadGame.js";
import { type Format, output } from "../reports/output.js";
import { columns } from "../screen/columns.js";
import type { Screen } from "../screen/Screen.js";

function tuningLines(
  screen: Screen,
  rules: TableRules,
  edge: number,
  { bet: name, exact, options }: Tuning,
): string[] {
  const bet = rules.bets.find((candidate) => candidate.name === name) as Bet;
  const payer = bet.when === "face" ? "three dice pay" : "it pays";
  const about = exact.d === 1n ? "" : ` (about ${decimal(exact.valueOf(), 3)})`;
  const rows = options.map(({ pays, houseEdge }) => [
    `${pays} to 1`,
    percent(houseEdge.valueOf()),
    houseEdge.toFraction(),
  ]);
  return [
    ...screen.paragraph(`${labelOf(bet)} now pays ${paysText(bet)}.`, "bold"),
    ...screen.paragraph(
      `Its house edge is ${percent(edge)} when ${payer} ${exact.toFraction()} to 1${about}.`,
    ),
    "",
    ...columns(screen, "rrr", rows, [
      bet.when === "face" ? "Three dice pay" : "Payout",
      "House edge",
      "Exactly",
    ]),
  ];
}

export async function tune(
  game: string,
  flags: Format & { readonly bet: string; readonly edge: string },
): Promise<void> {
  const rules = await loadGame(game);
  if (rules.kind === "duel")
    throw new TridiceError(
      "bad-option",
      "The duel has no payouts to tune. Choose a table, such as chuck-a-luck.",
    );
  const edge = parseShare(flags.edge);
  const tuning = tuneBet(rules, flags.bet, edge);
  const { exact, options } = tuning;
  output(flags, {
    lines: (screen) => tuningLines(screen, rules, edge.valueOf(), tuning),
    json: () => ({ exact, options }),
    csv: () => [["pays", "houseEdge"], ...options.map(({ pays, houseEdge }) => [pays, houseEdge.valueOf()])],
  });
}
