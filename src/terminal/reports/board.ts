import type { DuelRules } from "../../duel/rules.js";
import type { RuleSet } from "../../rules/RuleSet.js";
import type { TableRules } from "../../table/rules.js";
import { labelOf } from "../../table/spots.js";
import { duelRulesText, scoringRows } from "../../text/duel.js";
import { paysAndCapText, tableRulesText, winsWhen } from "../../text/table.js";
import { columns } from "../screen/columns.js";
import type { Screen } from "../screen/Screen.js";

export function tableBoard(screen: Screen, rules: TableRules): string[] {
  const rows = rules.bets.map((bet, at) => [
    String(at + 1),
    labelOf(bet),
    winsWhen(bet),
    paysAndCapText(rules, bet),
  ]);
  return columns(screen, "rlll", rows, ["", "Bet", "Wins with", "Pays"]);
}

export function duelBoard(screen: Screen, rules: DuelRules): string[] {
  return columns(screen, "ll", scoringRows(rules), ["Throw", "Points"]);
}

/** How a game is played, in words and on its board. */
export function rulesLines(screen: Screen, rules: RuleSet): string[] {
  const [text, board] =
    rules.kind === "duel"
      ? [duelRulesText(rules), duelBoard(screen, rules)]
      : [tableRulesText(rules), tableBoard(screen, rules)];
  return [...screen.paragraph(rules.name, "bold"), ...screen.paragraph(text), "", ...board];
}
