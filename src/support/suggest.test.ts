import { expect, test } from "vitest";
import { suggest } from "./suggest.js";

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
