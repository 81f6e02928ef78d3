import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generatedDuels, generatedTables } from "../../test/support/ruleSets.js";
import { BUILT_IN } from "../games/builtIn/builtIn.js";
import { DUEL, LEADS, MAX_TRIES, PAIR_SCORES } from "../games/duel/rules.js";
import { CONDITIONS } from "../games/table/checkedBets.js";
import { MAX_ODDS } from "../games/table/payouts.js";
import { EMPTY_TABLE, HIGHEST_TOTAL, LOWEST_TOTAL } from "../games/table/rules.js";
import { MAX_PURSE, MAX_STARTING_PURSE } from "../money/cents.js";
import { formatRules } from "./formatRules.js";
import { parseRules } from "./parseRules.js";
import { BET_KEYS, LONGEST_BET_NAME } from "./readBet.js";
import { DUEL_KEYS } from "./readDuel.js";
import { defineRules } from "./readRules.js";
import { MAX_BETS, TABLE_KEYS } from "./readTable.js";
import { LONGEST_CURRENCY, LONGEST_NAME } from "./values.js";

const schema = JSON.parse(readFileSync("schema/rules.schema.json", "utf8"));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const faultsIn = (data) => (validate(data) ? [] : validate.errors);
const table = (bet, name = "bet") => ({ kind: "table", bets: { [name]: bet } });
const TRIPLE = { when: "any-triple", pays: 30 };

const files = ["examples", "test/fixtures/rules"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

test.each(files)("the schema and the reader both accept %s", (file) => {
  expect(faultsIn(parse(readFileSync(file, "utf8")))).toEqual([]);
  expect(() => parseRules(readFileSync(file))).not.toThrow();
});

test("the schema accepts every printed rule set", () => {
  const accepts = (rules) => void expect(faultsIn(parse(formatRules(rules)))).toEqual([]);
  for (const { rules } of BUILT_IN) accepts(rules);
  fc.assert(fc.property(fc.oneof(generatedTables, generatedDuels), accepts));
});

test.each([
  {},
  { kind: "table" },
  { kind: "duel", trys: 3 },
  { kind: "duel", minBet: 1 },
  { kind: "duel", purse: 2.5 },
  { kind: "duel", rerolls: true, tries: "unlimited" },
  { kind: "duel", extends: "sic-bo" },
  { extends: "sic-bo", tries: 3 },
  { extends: "roulette" },
  table(30),
  table(TRIPLE, "7"),
  table(TRIPLE, "big, small"),
  table({ pays: 1 }),
  table({ ...TRIPLE, pays: -1 }),
  table({ ...TRIPLE, pays: "lots" }),
  table({ ...TRIPLE, pays: [1, 2, 3] }),
  table({ ...TRIPLE, totals: 9 }),
  table({ when: "face", pays: [1, 2] }),
  table({ when: "total", pays: 1 }),
  table({ when: "total", totals: "11-19", pays: 1 }),
  table({ when: "rolls", rolls: [[1, 2, 7]], pays: 1 }),
])("the schema and the reader both refuse %j", (data) => {
  expect(validate(data)).toBe(false);
  expect(() => defineRules(data)).toThrow(RangeError);
});

test.each([
  ["tries", MAX_TRIES, (tries) => ({ kind: "duel", tries })],
  ["purse", MAX_STARTING_PURSE, (purse) => ({ extends: "sic-bo", purse })],
  ["computerPurse", MAX_STARTING_PURSE, (computerPurse) => ({ kind: "duel", computerPurse })],
  ["maxBet", MAX_PURSE, (maxBet) => ({ kind: "duel", maxBet })],
  ["odds", MAX_ODDS, (pays) => table({ ...TRIPLE, pays })],
  ["totals", HIGHEST_TOTAL, (totals) => table({ when: "total", totals, pays: 1 })],
  ["low totals", -LOWEST_TOTAL, (below) => table({ when: "total", totals: -below, pays: 1 })],
  ["name", LONGEST_NAME, (length) => ({ kind: "duel", name: "n".repeat(length) })],
  ["currency", LONGEST_CURRENCY, (length) => ({ kind: "duel", currency: "k".repeat(length) })],
  ["bet names", LONGEST_BET_NAME, (length) => table(TRIPLE, "n".repeat(length))],
  [
    "bets",
    MAX_BETS,
    (length) => ({
      kind: "table",
      bets: Object.fromEntries(Array.from({ length }, (_, at) => [`b${at}`, TRIPLE])),
    }),
  ],
])("the schema and the reader have the same limit on %s", (_, limit, rulesWith) => {
  expect([validate(rulesWith(limit)), validate(rulesWith(limit + 1))]).toEqual([true, false]);
  expect(() => defineRules(rulesWith(limit))).not.toThrow();
  expect(() => defineRules(rulesWith(limit + 1))).toThrow(RangeError);
});

test("the schema has the reader's keys, words and defaults, and describes each key", () => {
  const [file, bet] = [schema.properties, schema.definitions.bet.properties];
  expect(new Set(Object.keys(file))).toEqual(new Set([...TABLE_KEYS, ...DUEL_KEYS]));
  expect(Object.keys(bet)).toEqual(BET_KEYS);
  expect([bet.when.enum, file.lead.enum, file.pairScore.enum]).toEqual([CONDITIONS, LEADS, PAIR_SCORES]);
  expect(file.extends.enum).toEqual(BUILT_IN.map(({ id }) => id));
  for (const { id, rules } of BUILT_IN) {
    const allowed = ["table", "duel"].filter((kind) => validate({ extends: id, kind }));
    expect(allowed).toEqual([rules.kind]);
  }
  for (const key of ["currency", "purse", "minBet", "tries", "pairScore", "rerolls", "lead"]) {
    expect(file[key].default).toBe({ ...EMPTY_TABLE, ...DUEL }[key]);
  }
  for (const property of [...Object.values(file), ...Object.values(bet)])
    expect(property.description).toBeTruthy();
});
