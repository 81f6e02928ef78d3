import { builtInRules } from "../games/builtIn/builtIn.js";
import {
  checkTries,
  checkWholeDollars,
  DUEL,
  type DuelRules,
  duelRules,
  LEADS,
  PAIR_SCORES,
} from "../games/duel/rules.js";
import { checkCoversMinBet, type RuleSet } from "../games/RuleSet.js";
import { type Bet, EMPTY_TABLE, frozen, type TableRules } from "../games/table/rules.js";
import { labelOf } from "../games/table/spots.js";
import { typedForm } from "../games/table/words.js";
import { checkStartingPurse } from "../money/cents.js";
import { looseForm } from "../support/looseForm.js";
import { quote } from "../support/printable.js";
import { suggest } from "../support/suggest.js";
import { readBet, readBetName } from "./readBet.js";
import {
  checkAt,
  type Entry,
  entriesOf,
  type Fields,
  fieldsOf,
  refuseAt,
  textOf,
  type Value,
  valueOfData,
} from "./tree.js";
import {
  orInherited,
  readCap,
  readCurrency,
  readKeyword,
  readMoney,
  readName,
  readYesOrNo,
  withoutGaps,
} from "./values.js";

const COMMON_KEYS = ["name", "kind", "extends", "currency", "purse", "maxBet", "$schema"] as const;
export const TABLE_KEYS = [...COMMON_KEYS, "minBet", "bets"] as const;
export const DUEL_KEYS = [...COMMON_KEYS, "computerPurse", "tries", "pairScore", "rerolls", "lead"] as const;
export const MAX_BETS = 200;

/** What both kinds have. `check` is what the kind asks of an amount. */
function readCommon(
  fields: Fields<(typeof COMMON_KEYS)[number]>,
  base: RuleSet,
  check: (dollars: number) => number,
): Pick<RuleSet, "name" | "currency" | "purse" | "maxBet"> {
  const currency = orInherited(fields.currency, readCurrency, base.currency);
  const checkPurse = (dollars: number): number => checkStartingPurse(check(dollars));
  return {
    name: orInherited(fields.name, readName, base.name),
    currency,
    purse: orInherited(fields.purse, (value) => readMoney(value, currency, checkPurse), base.purse),
    maxBet: orInherited(fields.maxBet, (value) => readCap(value, currency, check), base.maxBet),
  };
}

function readTries(value: Value): DuelRules["tries"] {
  const text = textOf(value, 'a number, or "unlimited"').toLowerCase();
  return checkAt(value, () => checkTries(/^\d+(\.0+)?$/.test(text) ? Number(text) : text));
}

function readDuel(root: Value, base: DuelRules): DuelRules {
  const fields = fieldsOf(root, "a duel", DUEL_KEYS);
  const common = readCommon(fields, base, checkWholeDollars);
  const readPurse = (value: Value): number | undefined =>
    value.shape === "nothing"
      ? undefined
      : readMoney(value, common.currency, (dollars) => checkStartingPurse(checkWholeDollars(dollars)));
  const rules: Partial<DuelRules> = {
    ...common,
    computerPurse: orInherited(fields.computerPurse, readPurse, base.computerPurse),
    tries: orInherited(fields.tries, readTries, base.tries),
    pairScore: orInherited(
      fields.pairScore,
      (at) => readKeyword(at, "pairScore", PAIR_SCORES),
      base.pairScore,
    ),
    rerolls: orInherited(fields.rerolls, (at) => readYesOrNo(at, "rerolls"), base.rerolls),
    lead: orInherited(fields.lead, (at) => readKeyword(at, "lead", LEADS), base.lead),
  };
  return checkAt(fields.rerolls ?? fields.tries ?? root, () => duelRules(rules));
}

/** Names that are typed alike are one name. */
function sameBet(name: string): string {
  return typedForm(name);
}

/** The board shows labels, so a file may name an inherited bet by its label. That would add a twin. */
function checkNotALabel(entry: Entry, table: TableRules, entries: readonly Entry[]): void {
  const name = sameBet(entry.key);
  const isLeftAlone = (bet: Bet): boolean => entries.every(({ key }) => sameBet(key) !== sameBet(bet.name));
  const twin = table.bets.find((bet) => sameBet(labelOf(bet)) === name && isLeftAlone(bet));
  if (twin)
    refuseAt(
      entry,
      `${quote(entry.key)} is the label of the bet ${quote(twin.name)}. To change that bet, use its name.`,
    );
}

/** The inherited bets, each replaced whole or taken off where the file names it, then the new ones. */
function readBets(value: Value, table: TableRules): Bet[] {
  const entries = entriesOf(value, 'the bets, each as "name: { when: ..., pays: ... }"', sameBet);
  const bets = new Map(table.bets.map((bet) => [sameBet(bet.name), bet]));
  for (const entry of entries) {
    const name = readBetName(entry);
    if (entry.value.shape !== "nothing") {
      checkNotALabel(entry, table, entries);
      bets.set(sameBet(name), readBet(entry, table));
    } else if (!bets.delete(sameBet(name))) {
      const inherited = table.bets.map((bet) => bet.name);
      const wayOut = inherited.length > 0 ? suggest(name, inherited) : 'Give it "when" and "pays".';
      refuseAt(entry, `${quote(name)} is empty, but there is no such bet to take off. ${wayOut}`);
    }
    if (bets.size > MAX_BETS) refuseAt(entry, `A table has at most ${MAX_BETS} bets.`);
  }
  return [...bets.values()];
}

function readTable(root: Value, base: TableRules): TableRules {
  const fields = fieldsOf(root, "a table", TABLE_KEYS);
  const common = readCommon(fields, base, Number);
  const minBet = orInherited(fields.minBet, (value) => readMoney(value, common.currency), base.minBet);
  const table: TableRules = withoutGaps({ ...base, ...common, minBet });
  for (const key of ["maxBet", "purse"] as const) {
    checkAt(fields.minBet ?? fields[key] ?? root, () => checkCoversMinBet(table, key, table[key]));
  }
  const unchanged = fields.bets === undefined || fields.bets.shape === "nothing";
  const bets = unchanged ? table.bets : readBets(fields.bets as Value, table);
  if (bets.length === 0) refuseAt(fields.bets ?? root, 'A table needs at least one bet under "bets".');
  return frozen({ ...table, bets });
}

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

export function readRules(root: Value): RuleSet {
  const base = readBase(root);
  return base.kind === "duel" ? readDuel(root, base) : readTable(root, base);
}

/** Makes a checked rule set from plain data with the keys of a rules file. */
export function defineRules(data: unknown): RuleSet {
  return readRules(valueOfData(data, "rules"));
}
