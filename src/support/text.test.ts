import { expect, test } from "vitest";
import { capitalised, counted, grouped, listOf, printable, quote, suggest } from "./text.js";

test("accents, CJK, emoji and markup are shown as typed", () => {
  expect(printable("Zoë 王 👩‍👧 <b>")).toBe("Zoë 王 👩‍👧 <b>");
});

test("escape codes, line breaks and direction marks are spelled out", () => {
  expect(printable("\x1b[2J\n\x9b\u202e")).toBe("\\x1b[2J\\x0a\\x9b\\u202e");
});

test("text is quoted and a number is not", () => {
  expect([quote("7"), quote(7), quote(undefined)]).toEqual(['"7"', "7", "undefined"]);
});

test("a long value is cut between characters", () => {
  expect(quote("🎲".repeat(1000))).toBe(`"${"🎲".repeat(40)}..."`);
});

test("a list takes commas and one conjunction", () => {
  expect(listOf([], "or")).toBe("");
  expect(listOf(["a"], "or")).toBe("a");
  expect(listOf([1, 2, 3], "and")).toBe("1, 2 and 3");
});

test.each([
  [999, "999"],
  [1000, "1,000"],
  [-123456, "-123,456"],
  [1234567.5, "1,234,567.5"],
  [1.2345, "1.2345"],
])("%d is grouped as %s", (number, text) => {
  expect(grouped(number)).toBe(text);
});

test("only one of a thing is singular", () => {
  expect([0, 1, 2000].map((count) => counted(count, "round"))).toEqual([
    "0 rounds",
    "1 round",
    "2,000 rounds",
  ]);
});

test("only the first letter is capitalised", () => {
  expect(capitalised("any triple")).toBe("Any triple");
});

const BETS = ["single", "triple", "big", "small", "field"];

test.each([
  ["feild", "field"],
  ["SMAL", "small"],
  ["bigg", "big"],
  ["tri", "triple"],
])("%s is taken for a slip for %s", (typed, meant) => {
  expect(suggest(typed, BETS)).toBe(`Did you mean "${meant}"?`);
});

test("a word like no other gets the list", () => {
  expect(suggest("roulette", BETS)).toBe("Use single, triple, big, small or field.");
});

test("a long list is cut short", () => {
  expect(suggest("roulette", [..."abcdefghijklmnop"])).toMatch(/k, l or one of the others\.$/);
});

test("a list or an object is named, whatever it holds", () => {
  expect([[], [[]], { toString: 1 }].map(quote)).toEqual(["[...]", "[...]", "{...}"]);
});
