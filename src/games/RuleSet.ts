import type { NamedFace } from "../dice/faces.js";
import { checkStartingPurse } from "../money/cents.js";
import { checkRule } from "./checking.js";
import { checkedDuel, DUEL_KEYS, type DuelRules } from "./duel/rules.js";
import type { AnyKeys } from "./keys.js";
import { checkCoversMinBet, checkedTable, TABLE_KEYS, type TableRules } from "./table/rules.js";

export type RuleSet = DuelRules | TableRules;

/** A rule set of either kind, checked and frozen. Whatever takes rules from a program calls this once. */
export function checkedRules<Rules extends RuleSet>(rules: Rules): Rules;
export function checkedRules(rules: RuleSet): RuleSet {
  return rules?.kind === "duel" ? checkedDuel(rules) : checkedTable(rules);
}

/** The keys that are declared for this kind of rule set. */
export function keysOf({ kind }: RuleSet): AnyKeys {
  return kind === "duel" ? DUEL_KEYS : TABLE_KEYS;
}

/** The same rules with other starting money: in the duel, for both players. */
export function withPurse<Rules extends RuleSet>(rules: Rules, purse: number): Rules;
export function withPurse(rules: RuleSet, purse: number): RuleSet {
  if (rules.kind === "duel") return checkedDuel({ ...rules, purse, computerPurse: undefined });
  checkCoversMinBet(
    rules,
    ["purse"],
    checkRule(["purse"], () => checkStartingPurse(purse)),
  );
  return checkedTable({ ...rules, purse });
}

/** The pictures on a game's dice, if it has any. */
export function namedFacesOf(rules: RuleSet): readonly NamedFace[] | undefined {
  return rules.kind === "table" ? rules.faces : undefined;
}
