import type { NamedFace } from "../dice/faces.js";
import { withPurse } from "../games/RuleSet.js";
import { checkedFaces } from "../games/table/checkedFaces.js";
import type { Bet, TableRules } from "../games/table/rules.js";
import { labelOf } from "../games/table/spots.js";
import { typedForm } from "../games/table/words.js";
import { quote, suggest } from "../support/text.js";
import { readBet, readBetName } from "./readBet.js";
import { type Entry, entriesOf, fieldsOf, itemsOf, refuseAt, textOf, type Value } from "./tree.js";
import { COMMON_KEYS, optional, orInherited, readCommon, readLine, readMoney } from "./values.js";

export const TABLE_KEYS = [...COMMON_KEYS, "minBet", "faces", "bets"] as const;
export const FACE_KEYS = ["name", "symbol", "also"] as const;
export const MAX_BETS = 200;

function readFaceName(value: Value): string {
  return readLine(value).normalize("NFC");
}

function readFace(value: Value): NamedFace {
  if (value.shape !== "map") return { name: readFaceName(value) };
  const fields = fieldsOf(value, "a face", FACE_KEYS);
  return {
    name: readFaceName(fields.name ?? refuseAt(value, 'A face needs "name".')),
    symbol: optional(fields.symbol, (at) => textOf(at, "a symbol")),
    also: optional(fields.also, (at) => itemsOf(at).map(readFaceName)),
  };
}

/** The board shows labels, so a file may name an inherited bet by its label. That would add a twin. */
function checkNotALabel(entry: Entry, table: TableRules, entries: readonly Entry[]): void {
  const name = typedForm(entry.key);
  const isLeftAlone = (bet: Bet): boolean =>
    entries.every(({ key }) => typedForm(key) !== typedForm(bet.name));
  const twin = table.bets.find((bet) => typedForm(labelOf(bet)) === name && isLeftAlone(bet));
  if (twin)
    refuseAt(
      entry,
      `${quote(entry.key)} is the label of the bet ${quote(twin.name)}. To change that bet, use its name.`,
    );
}

/** The inherited bets, each changed or taken off where the file names it, then the new ones. */
function readBets(value: Value, table: TableRules): Bet[] {
  const entries = entriesOf(value, 'the bets, each as "name: { when: ..., pays: ... }"', typedForm);
  const bets = new Map(table.bets.map((bet) => [typedForm(bet.name), bet]));
  for (const entry of entries) {
    const name = readBetName(entry);
    if (entry.value.shape !== "nothing") {
      checkNotALabel(entry, table, entries);
      bets.set(typedForm(name), readBet(entry, table, bets.get(typedForm(name))));
    } else if (!bets.delete(typedForm(name))) {
      const inherited = table.bets.map((bet) => bet.name);
      const wayOut = inherited.length > 0 ? suggest(name, inherited) : 'Give it "when" and "pays".';
      refuseAt(entry, `${quote(name)} is empty, but there is no such bet to take off. ${wayOut}`);
    }
    if (bets.size > MAX_BETS) refuseAt(entry, `A table has at most ${MAX_BETS} bets.`);
  }
  return [...bets.values()];
}

export function readTable(root: Value, base: TableRules): TableRules {
  const fields = fieldsOf(root, "a table", TABLE_KEYS);
  const common = readCommon(fields, base);
  const table: TableRules = {
    ...base,
    ...common,
    minBet: orInherited(fields.minBet, (value) => readMoney(value, common.currency), base.minBet),
    // The faces are checked at once, as the bets may name them.
    faces: optional(fields.faces, (value) => checkedFaces(itemsOf(value).map(readFace), []), base.faces),
  };
  const bets = optional(fields.bets, (value) => readBets(value, table)) ?? table.bets;
  return withPurse({ ...table, bets }, table.purse);
}
