import { CONDITIONS, checkTotal } from "../games/table/checkedBets.js";
import { bestOdds, type Odds, type Payout } from "../games/table/payouts.js";
import { type Bet, type Case, type Condition, type TableRules, totalsBetween } from "../games/table/rules.js";
import { BETWEEN_BETS, splitWords } from "../games/table/words.js";
import { quote, suggest } from "../support/text.js";
import { parseOdds } from "./parseOdds.js";
import { betsToData } from "./rulesToData.js";
import {
  checkAt,
  type Entry,
  type Fields,
  fieldsOf,
  itemsOf,
  refuseAt,
  textOf,
  type Value,
  valueOfData,
} from "./tree.js";
import {
  LONGEST_DESCRIPTION,
  optional,
  orInherited,
  readCap,
  readKeyword,
  readName,
  readRolls,
  readYesOrNo,
} from "./values.js";

export const BET_KEYS = [
  "when",
  "pays",
  "totals",
  "triplesLose",
  "rolls",
  "cases",
  "label",
  "description",
  "maxBet",
] as const;
export const CASE_KEYS = ["totals", "rolls", "pays"] as const;
export const LONGEST_BET_NAME = 40;

type BetKey = (typeof BET_KEYS)[number];

/** The keys that belong to one kind of bet. */
const ONLY_WHEN: Partial<Record<BetKey, Condition["when"]>> = {
  totals: "total",
  triplesLose: "total",
  rolls: "rolls",
  cases: "cases",
};

function readOdds(value: Value): Odds {
  const text = textOf(value, "odds, such as 30 to 1");
  return checkAt(value, () => parseOdds(text));
}

function readPayout(value: Value): Payout {
  return /^loses?$/i.test(textOf(value, "odds")) ? "lose" : readOdds(value);
}

/** In a list, YAML takes the comma of 1,000 for the end of an item. */
function readPayouts(list: Value): Payout[] {
  return itemsOf(list).map((item) => {
    if (item.shape === "text" && item.touchesComma && /^0\d\d(?!\d)/.test(item.text)) {
      refuseAt(
        item,
        "A comma parts the payouts in a list, so it has cut a number in two here. Leave the comma out, as in 1000.",
      );
    }
    return readPayout(item);
  });
}

function readRun(at: Value, text: string): number[] {
  const run = /^(\d+)(?:\.0+)?(?:\s*(?:[-‐‑‒–—−]|to|\.\.)\s*(\d+))?$/i.exec(text.trim());
  if (!run) return refuseAt(at, `${quote(text.trim())} is not a total, or a range such as 3-7.`);
  const [lowest, highest] = [Number(run[1]), Number(run[2] ?? run[1])];
  checkAt(at, () => [lowest, highest].map(checkTotal));
  if (lowest > highest) refuseAt(at, `${quote(text.trim())} runs backwards. Write ${highest}-${lowest}.`);
  return totalsBetween(lowest, highest);
}

function readTotals(value: Value): number[] {
  return itemsOf(value).flatMap((item) =>
    textOf(item, "a total or a range")
      .split(",")
      .flatMap((run) => readRun(item, run)),
  );
}

function readCase(value: Value, table: TableRules): Case {
  const fields = fieldsOf(value, "a case", CASE_KEYS);
  return {
    totals: optional(fields.totals, readTotals),
    rolls: optional(fields.rolls, (at) => readRolls(at, table.faces)),
    pays: readPayout(fields.pays ?? refuseAt(value, 'A case needs "pays": odds, push or lose.')),
  };
}

/** The rule set's check counts the payouts of a list. */
function readCondition(entry: Entry, fields: Fields<BetKey>, table: TableRules): Condition {
  const required = (key: BetKey): Value =>
    fields[key] ?? refuseAt(entry, `${quote(entry.key)} needs "${key}".`);
  const when = readKeyword(required("when"), "when", CONDITIONS);
  for (const key of BET_KEYS) {
    const only = ONLY_WHEN[key] ?? when;
    if (fields[key] && only !== when) refuseAt(fields[key], `${key} goes with "when: ${only}" only.`);
  }
  switch (when) {
    case "face": {
      const payouts = readPayouts(required("pays"));
      const pays = required("pays").shape === "list" ? payouts : Array(3).fill(payouts[0]);
      return { when, pays: pays as [Payout, Payout, Payout] };
    }
    case "two-faces": {
      if (required("pays").shape !== "list") return { when, pays: readOdds(required("pays")) };
      const tiers = readPayouts(required("pays")) as [Payout, Payout];
      return { when, tiers, pays: bestOdds(tiers) };
    }
    case "any-triple":
      return { when, pays: readOdds(required("pays")) };
    case "total": {
      const triplesLose = orInherited(
        fields.triplesLose,
        (value) => readYesOrNo(value, "triplesLose"),
        false,
      );
      return { when, pays: readOdds(required("pays")), totals: readTotals(required("totals")), triplesLose };
    }
    case "rolls":
      return { when, pays: readOdds(required("pays")), rolls: readRolls(required("rolls"), table.faces) };
    case "cases": {
      if (fields.pays) refuseAt(fields.pays, 'With "when: cases", pays goes inside each case.');
      const cases = itemsOf(required("cases")).map((item) => readCase(item, table));
      return { when, cases, pays: bestOdds(cases.map(({ pays }) => pays)) };
    }
  }
}

/** Names must be typeable at the prompt, where punctuation parts one bet from the next. */
export function readBetName(entry: Entry): string {
  const name = entry.key.trim().normalize("NFC").toLowerCase();
  const typeable = /^[\p{L}\p{M}\p{N}]+([-_ ][\p{L}\p{M}\p{N}]+)*$/u.test(name) && !/^\d+$/.test(name);
  if (typeable && BETWEEN_BETS.includes(splitWords(name)[0].text)) {
    refuseAt(entry, `A bet's name cannot start with "and", which parts one bet from the next at the prompt.`);
  }
  if (typeable && name.length <= LONGEST_BET_NAME) return name;
  return refuseAt(
    entry,
    `${quote(entry.key)} cannot name a bet. Use up to ${LONGEST_BET_NAME} letters, digits and dashes, ` +
      'not digits alone, and put any other text in "label".',
  );
}

/** A bet with no `when` changes only the given keys of the bet that it inherits. */
function withInherited(
  entry: Entry,
  given: Fields<BetKey>,
  table: TableRules,
  inherited?: Bet,
): Fields<BetKey> {
  if (given.when) return given;
  if (inherited) {
    const data = valueOfData(betsToData([inherited])[inherited.name], entry.place);
    return { ...fieldsOf(data, "a bet", BET_KEYS), ...given };
  }
  const names = table.bets.map(({ name }) => name);
  const wayOut = names.length > 0 ? `, or the name of a bet to change. ${suggest(entry.key, names)}` : ".";
  return refuseAt(entry, `${quote(entry.key)} needs "when"${wayOut}`);
}

export function readBet(entry: Entry, table: TableRules, inherited?: Bet): Bet {
  const name = readBetName(entry);
  if (entry.value.shape === "text") {
    const example = inherited ? "{ pays: 30 }" : "{ when: any-triple, pays: 30 }";
    refuseAt(entry.value, `A bet has keys, as in ${name}: ${example}, or is null to take it off.`);
  }
  const given = fieldsOf(entry.value, "a bet", BET_KEYS);
  const fields = withInherited(entry, given, table, inherited);
  return {
    name: given.when ? name : (inherited?.name ?? name),
    label: optional(fields.label, readName),
    description: optional(fields.description, (value) =>
      readName(value, "A description", LONGEST_DESCRIPTION),
    ),
    ...readCondition(entry, fields, table),
    maxBet: optional(fields.maxBet, (value) => readCap(value, table.currency)),
  };
}
