import { FACES } from "../dice/faces.js";
import type { DuelRules } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import type { Bet } from "../games/table/bets.js";
import type { TableRules } from "../games/table/rules.js";
import { labelOf } from "../games/table/spots.js";
import { listOf } from "../support/text.js";
import { BET_NUMBER_HEADING, type Block, GAP, paragraph, table } from "./blocks.js";
import { bankerDuelRulesText, duelRulesText, type People, scoringRows } from "./duel.js";
import { loadedDiceBlocks } from "./loadedDice.js";
import { rollText, runTexts } from "./rolls.js";
import { dependsOnTotal, paysAndCapText, tableRulesText, winsWhen } from "./table.js";

/** A longer board is shortened, to fit a small terminal along with the rules and a prompt. */
const MOST_ROWS = 12;

/** Whether the label, such as "Total 9", says all there is to say about when the bet wins. */
function isNamedForItsTotal(bet: Bet): boolean {
  return /^Total \d+$/.test(labelOf(bet)) && labelOf(bet).toLowerCase() === winsWhen(bet);
}

/** The bets of each row of the board. On a long one, single totals that pay alike share a row. */
function rowsOfBets(rules: TableRules): Bet[][] {
  const rows = new Map<Bet | string, Bet[]>();
  for (const bet of rules.bets) {
    const key = rules.bets.length > MOST_ROWS && isNamedForItsTotal(bet) ? paysAndCapText(rules, bet) : bet;
    rows.set(key, [...(rows.get(key) ?? []), bet]);
  }
  return [...rows.values()];
}

function boardRow(rules: TableRules, bets: readonly Bet[]): string[] {
  return [
    runTexts(bets.map((bet) => rules.bets.indexOf(bet) + 1)).join(", "),
    bets.map((bet, at) => (at === 0 ? labelOf(bet) : labelOf(bet).replace("Total ", ""))).join(", "),
    bets.length > 1 ? "the one total you choose" : winsWhen(bets[0], rules.faces),
    paysAndCapText(rules, bets[0]),
  ];
}

function facesBlocks({ faces: named, bets }: TableRules): Block[] {
  if (!named) return [];
  const names = listOf(
    FACES.map((face) => rollText([face], named)),
    "and",
  );
  return [paragraph(`The faces are ${names}${bets.some(dependsOnTotal) ? ", which count 1 to 6" : ""}.`)];
}

/** A table's bets, numbered as its menu, and the names of its faces. */
export function boardBlocks(rules: TableRules): Block[] {
  const rows = rowsOfBets(rules).map((bets) => boardRow(rules, bets));
  return [table("rlll", rows, [BET_NUMBER_HEADING, "Bet", "Wins with", "Pays"]), ...facesBlocks(rules)];
}

/** A duel's throws from best to worst, with what each is worth. */
export function scoringBlocks(rules: DuelRules): Block[] {
  return [
    table("ll", scoringRows(rules), rules.hands ? ["Hand, best first", "What it does"] : ["Throw", "Points"]),
  ];
}

function explanation(rules: RuleSet, text: string, board: readonly Block[]): Block[] {
  return [paragraph(rules.name, "heading"), paragraph(text), ...loadedDiceBlocks(rules), GAP, ...board];
}

/** How a game is played, in words and on its board. `people` is for a duel with no computer. */
export function rulesBlocks(rules: RuleSet, people?: People): Block[] {
  const [text, board] =
    rules.kind === "duel"
      ? [duelRulesText(rules, people), scoringBlocks(rules)]
      : [tableRulesText(rules), boardBlocks(rules)];
  return explanation(rules, text, board);
}

/** The same for a duel that a group plays against one banker. */
export function bankerDuelBlocks(rules: DuelRules): Block[] {
  return explanation(rules, bankerDuelRulesText(rules), scoringBlocks(rules));
}
