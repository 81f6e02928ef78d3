import { formatMoney } from "../../money/amounts.js";
import { toDollars } from "../../money/cents.js";
import type { RulesPath } from "../../support/errors.js";
import { checkOnce, checkText, ifGiven, RuleFault, refuseRule, withoutGaps } from "../checking.js";
import { checkAmount, checkCap, checkedBets } from "./checkedBets.js";
import { checkedFaces } from "./checkedFaces.js";
import { EMPTY_TABLE, type TableRules } from "./rules.js";

/** Refuses a purse or a cap too small for the least stake, as no bet could then be placed. */
export function checkCoversMinBet(
  rules: TableRules,
  what: string,
  dollars: number | undefined,
  paths: readonly RulesPath[] = [["minBet"], [what]],
): void {
  if (dollars === undefined || dollars >= rules.minBet) return;
  const [least, given] = [rules.minBet, dollars].map((amount) => formatMoney(amount, rules.currency));
  throw new RuleFault(`minBet (${least}) is above ${what} (${given}), so no bet is possible.`, paths);
}

/** A table's rules, checked and frozen. */
export function checkedTable(given: TableRules): TableRules {
  if (given?.kind !== "table") {
    refuseRule(
      ["kind"],
      "These are not a table's rules. Make a table with defineRules, or give a duel to DiceGame or duelOdds.",
    );
  }
  return checkOnce<TableRules>(given, () => {
    const { kind, name, currency, purse, minBet } = { ...EMPTY_TABLE, ...withoutGaps(given) };
    const bets = checkedBets(given.bets);
    const rules: TableRules = withoutGaps({
      kind,
      name: checkText(["name"], name),
      currency: checkText(["currency"], currency),
      purse: checkAmount(["purse"], purse),
      // A program may give 0 for no minimum.
      minBet: checkAmount(["minBet"], minBet === 0 ? toDollars(1) : minBet),
      maxBet: checkCap(["maxBet"], given.maxBet),
      faces: ifGiven(["faces"], given.faces, (_, faces) => checkedFaces(faces, bets)),
      bets,
    });
    checkCoversMinBet(rules, "maxBet", rules.maxBet);
    for (const bet of bets) {
      checkCoversMinBet(rules, "this bet's maxBet", bet.maxBet, [["bets", bet.name, "maxBet"]]);
    }
    return rules;
  });
}
