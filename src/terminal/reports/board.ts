import type { DuelRules } from "../../games/duel/rules.js";
import type { RuleSet } from "../../games/RuleSet.js";
import type { TableRules } from "../../games/table/rules.js";
import { labelOf } from "../../games/table/spots.js";
import { duelRulesText, scoringRows } from "../../wording/duel.js";
import { paysAndCapText, tableRulesText, winsWhen } from "../../wording/table.js";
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
