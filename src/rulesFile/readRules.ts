import { builtInRules } from "../games/builtIn/builtIn.js";
import { RuleFault } from "../games/checking.js";
import { DUEL } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import { checkedBets } from "../games/table/checkedBets.js";
import { EMPTY_TABLE } from "../games/table/rules.js";
import { looseForm, quote } from "../support/text.js";
import type { RulesFile } from "./RulesFile.js";
import { DUEL_KEYS, readDuel } from "./readDuel.js";
import { readTable, TABLE_KEYS } from "./readTable.js";
import { betsToData } from "./rulesToData.js";
import {
  checkAt,
  entriesOf,
  fieldsOf,
  follow,
  type ReadOptions,
  refuseAt,
  textOf,
  type Value,
  valueOfData,
} from "./tree.js";
import { readKeyword } from "./values.js";
import { warningsAbout } from "./warnings.js";

function readBase(root: Value): RuleSet {
  const wanted = 'rules written as "key: value", starting with "kind: table", "kind: duel" or "extends: ..."';
  const entries = entriesOf(root, wanted, looseForm);
  const [kindAt, parent] = ["kind", "extends"].map((key) =>
    entries.find((entry) => looseForm(entry.key) === key),
  );
  const kind = kindAt && readKeyword(kindAt.value, "kind", ["table", "duel"]);
  if (parent) {
    const id = textOf(parent.value, "the name of a built-in rule set");
    const base = checkAt(parent.value, () => builtInRules(id));
    if (kindAt && kind !== base.kind)
      refuseAt(kindAt.value, `${quote(id)} is a ${base.kind}, not a ${kind}.`);
    return base;
  }
  if (kind) return kind === "duel" ? DUEL : EMPTY_TABLE;
  // A misspelt "kind" is better reported as the unknown key that it is.
  fieldsOf(root, "a rules file", [...new Set([...TABLE_KEYS, ...DUEL_KEYS])]);
  return refuseAt(root, 'Rules need "kind: table", "kind: duel", or "extends" and a built-in rule set.');
}

/**
 * Reading only turns spellings into values. What makes a rule set sound is decided in games/, as for one
 * made by hand, and a fault found there is traced back to its place in the file.
 */
export function readRules(root: Value, { onWarning }: ReadOptions = {}): RuleSet {
  const base = readBase(root);
  try {
    if (base.kind === "duel") return readDuel(root, base);
    const rules = readTable(root, base);
    if (onWarning) for (const warning of warningsAbout(rules, root)) onWarning(warning);
    return rules;
  } catch (error) {
    if (!(error instanceof RuleFault)) throw error;
    const suspects = error.paths.map((path) => follow(root, path));
    return refuseAt((suspects.find(({ value }) => value) ?? suspects[0]).at, error.reason);
  }
}

/** Anything at all is taken, and checked. The named types are there for an editor to complete. */
type RulesInput = RulesFile | RuleSet | NonNullable<unknown> | null | undefined;

/** Makes a checked rule set from plain data with the keys of a rules file, or from a rule set or a copy of one. */
export function defineRules(data: RulesInput, options: ReadOptions): RuleSet;
export function defineRules(data: RulesInput): RuleSet;
export function defineRules(data: RulesInput, options?: ReadOptions): RuleSet {
  // A rule set differs from its file only in its bets, which it has as a list.
  const { bets } = Object(data);
  const file = Array.isArray(bets) ? { ...data, bets: betsToData(checkedBets(bets)) } : data;
  return readRules(valueOfData(file, "rules"), options);
}
