import { checkStartingPurse } from "../money/cents.js";
import { formatMoney } from "../money/formatMoney.js";
import { TridiceError } from "../support/TridiceError.js";
import { type DuelRules, duelRules } from "./duel/rules.js";
import { frozen, type TableRules } from "./table/rules.js";

export type RuleSet = DuelRules | TableRules;

/** Refuses a purse or a cap too small for the least stake, as no bet could then be placed. */
export function checkCoversMinBet(rules: TableRules, key: string, dollars: number | undefined): void {
  if (dollars === undefined || dollars >= rules.minBet) return;
  const [least, given] = [rules.minBet, dollars].map((amount) => formatMoney(amount, rules.currency));
  throw new TridiceError("bad-rules", `minBet (${least}) is above ${key} (${given}), so no bet is possible.`);
}

/** The same rules with other starting money: in the duel, for both players. */
export function withPurse(rules: RuleSet, purse: number): RuleSet {
  if (rules.kind === "duel") return duelRules({ ...rules, purse, computerPurse: undefined });
  checkCoversMinBet(rules, "the purse", checkStartingPurse(purse));
  return frozen({ ...rules, purse });
}
