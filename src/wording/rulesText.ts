import type { RuleSet } from "../games/RuleSet.js";
import type { TableRules } from "../games/table/rules.js";
import { labelOf } from "../games/table/spots.js";
import { type Block, GAP, paragraph, table } from "./blocks.js";
import { duelRulesText, scoringRows } from "./duel.js";
import { paysAndCapText, tableRulesText, winsWhen } from "./table.js";

/** A table's bets, numbered as its menu. */
export function boardBlocks(rules: TableRules): Block[] {
  const rows = rules.bets.map((bet, at) => [
    String(at + 1),
    labelOf(bet),
    winsWhen(bet),
    paysAndCapText(rules, bet),
  ]);
  return [table("rlll", rows, ["", "Bet", "Wins with", "Pays"])];
}

/** How a game is played, in words and on its board. */
export function rulesBlocks(rules: RuleSet): Block[] {
  const [text, board] =
    rules.kind === "duel"
      ? [duelRulesText(rules), [table("ll", scoringRows(rules), ["Throw", "Points"])]]
      : [tableRulesText(rules), boardBlocks(rules)];
  return [paragraph(rules.name, "heading"), paragraph(text), GAP, ...board];
}
