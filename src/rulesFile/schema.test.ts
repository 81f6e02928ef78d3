import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generatedRankedDuels, generatedTables } from "../../test/support/ruleSets.js";
import { BUILT_IN } from "../games/builtIn/builtIn.js";
import { HAND_KEYS, MAX_MULTIPLE, NO_SCORE_KEYS } from "../games/duel/checkedDuel.js";
import { DUEL, LEADS, MAX_TRIES, PAIR_SCORES } from "../games/duel/rules.js";
import { CONDITIONS, MAX_CASES } from "../games/table/checkedBets.js";
import { LONGEST_FACE_NAME, LONGEST_SYMBOL, MOST_OTHER_NAMES } from "../games/table/checkedFaces.js";
import { MAX_ODDS } from "../games/table/payouts.js";
import { EMPTY_TABLE, HIGHEST_TOTAL, LOWEST_TOTAL } from "../games/table/rules.js";
import { COMMAND_WORDS } from "../games/table/words.js";
import { MAX_PURSE, MAX_STARTING_PURSE } from "../money/cents.js";
import { formatRules } from "./formatRules.js";
import { parseRules } from "./parseRules.js";
import { BET_KEYS, CASE_KEYS, LONGEST_BET_NAME } from "./readBet.js";
import { DUEL_KEYS } from "./readDuel.js";
import { defineRules } from "./readRules.js";
import { FACE_KEYS, MAX_BETS, TABLE_KEYS } from "./readTable.js";
import { LONGEST_CURRENCY, LONGEST_DESCRIPTION, LONGEST_NAME } from "./values.js";

const schema = JSON.parse(readFileSync("schema/rules.schema.json", "utf8"));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const faultsIn = (data) => (validate(data) ? [] : validate.errors);
const table = (bet, name = "bet") => ({ kind: "table", bets: { [name]: bet } });
const TRIPLE = { when: "any-triple", pays: 30 };
const pictured = (...first) => ({ extends: "sic-bo", faces: [...first, "b", "c", "d", "e", "f"] });
const ranked = (...hands) => ({ kind: "duel", hands });
const withCases = (...cases) => table({ when: "cases", cases });
const accepted = (data) => {
  try {
    return Boolean(defineRules(data));
  } catch {
    return false;
  }
};

const files = ["examples", "test/fixtures/rules"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /\.(yaml|json)$/.test(name))
    .map((name) => `${folder}/${name}`),
);

test.each(files)("the schema and the reader both accept %s", (file) => {
  expect(faultsIn(parse(readFileSync(file, "utf8")))).toEqual([]);
  expect(() => parseRules(readFileSync(file))).not.toThrow();
});

test("the schema accepts every printed rule set", () => {
  const accepts = (rules) => void expect(faultsIn(parse(formatRules(rules)))).toEqual([]);
  for (const { rules } of BUILT_IN) accepts(rules);
  fc.assert(fc.property(fc.oneof(generatedTables, generatedRankedDuels), accepts));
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
  table(TRIPLE, "and more"),
  table(null),
  table({ when: "face", pays: ["lose", "lose", "lose"] }),
  table({ when: "two-faces", pays: [1, 2, 3] }),
  table({ when: "cases", cases: [{ totals: 9, pays: 1 }], pays: 1 }),
  table({ ...TRIPLE, cases: [{ totals: 9, pays: 1 }] }),
  withCases(),
  withCases({ pays: 1 }),
  withCases({ totals: 9 }),
  withCases({ totals: 9, rolls: [[1, 2, 3]], pays: 1 }),
  ...[0.125, 0.015, 0.999, 2.125].map((minBet) => ({ extends: "sic-bo", minBet })),
  { extends: "sic-bo", purse: 10.375 },
  { extends: "sic-bo", hands: [{ point: 1 }] },
  { extends: "duel", faces: pictured("a").faces },
  pictured(),
  pictured("a", "g"),
  pictured({ symbol: "♠" }),
  ...["b", 7, "7", "red 7", "a,b", "on", ...COMMAND_WORDS].map((name) => pictured(name)),
  ranked(),
  ranked({ pays: 2 }),
  ranked({ point: 7 }),
  ranked({ point: 1 }, { point: 1 }),
  ranked({ point: 1, pays: 0 }),
  ranked({ point: 1, costs: 1.5 }),
  ranked({ point: 1, outright: "tie" }),
  { kind: "duel", noScore: { pays: 2 } },
])("the schema and the reader both refuse %j", (data) => {
  expect(validate(data)).toBe(false);
  expect(() => defineRules(data)).toThrow(RangeError);
});

test.each([
  { extends: "sic-bo", bets: { "any-triple": { pays: 30 }, combo: { pays: [6, 10] }, big: { maxBet: 5 } } },
  { extends: "chuck-a-luck", bets: { triple: { label: null } } },
  { extends: "bau-cua", faces: null },
  { extends: "chinchirorin", hands: null, noScore: null },
  { extends: "bau-cua", bets: { x: { when: "rolls", rolls: [["cá", "cá", 6]], pays: 9 } } },
  ...["30-1", "8½ to 1", "push"].map((pays) => table({ ...TRIPLE, pays })),
  pictured({ name: "jack o'lantern", symbol: "🎃", also: "pumpkin" }),
])("the schema and the reader both accept %j", (data) => {
  expect([faultsIn(data), accepted(data)]).toEqual([[], true]);
});

test("the schema refuses no amount of whole cents", () => {
  const amounts = Array.from({ length: 5000 }, (_, cents) => (cents + 1) / 100);
  expect(amounts.filter((minBet) => !validate({ extends: "sic-bo", minBet }))).toEqual([]);
});

test("the schema and the reader agree on rerolls and tries, written or inherited", () => {
  for (const { id } of BUILT_IN) {
    for (const rerolls of [undefined, true, false]) {
      for (const tries of [undefined, 3, "unlimited"]) {
        const data = JSON.parse(JSON.stringify({ extends: id, rerolls, tries }));
        expect(validate(data), JSON.stringify(data)).toBe(accepted(data));
      }
    }
  }
});

test.each([
  ["multiples", MAX_MULTIPLE, (pays) => ranked({ point: 1, pays })],
  ["cases", MAX_CASES, (length) => withCases(...Array(length).fill({ totals: 9, pays: 1 }))],
  ["descriptions", LONGEST_DESCRIPTION, (length) => table({ ...TRIPLE, description: "d".repeat(length) })],
  ["face names", LONGEST_FACE_NAME, (length) => pictured("a".repeat(length))],
  ["symbols", LONGEST_SYMBOL, (length) => pictured({ name: "a", symbol: "♠".repeat(length) })],
  ["other names", MOST_OTHER_NAMES, (length) => pictured({ name: "a", also: Array(length).fill("g") })],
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
  const parts = [schema.definitions.hand, schema.definitions.case, schema.definitions.face, file.noScore];
  expect(parts.map(({ properties }) => Object.keys(properties))).toEqual([
    HAND_KEYS,
    CASE_KEYS,
    FACE_KEYS,
    NO_SCORE_KEYS,
  ]);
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
