import { expect, test } from "vitest";
import { ROLLS } from "../../test/support/ruleSets.js";
import { oddsOf } from "../games/table/payouts.js";
import { rollsText } from "./rolls.js";
import { winsWhen } from "./table.js";

const SORTED = ROLLS.filter(([a, b, c]) => a <= b && b <= c);
const withFaces = (count) => SORTED.filter((roll) => new Set(roll).size === count);
const [TRIPLES, PAIRS, UNLIKE] = [1, 2, 3].map(withFaces);

test.each([
  [PAIRS, "any pair"],
  [UNLIKE, "any three different faces"],
  [[[4, 5, 6], ...TRIPLES, ...PAIRS], "4-5-6, any pair or any three alike"],
  [PAIRS.filter((roll) => roll.filter((face) => face === 3).length === 2), "exactly two 3s"],
])("a whole family of rolls is named: %#", (rolls, words) => {
  expect(rollsText(rolls)).toBe(words);
});

test("any other list is given whole", () => {
  const rolls = UNLIKE.slice(1);
  expect(rollsText(rolls).split(/, | or /)).toEqual(rolls.map((roll) => roll.join("-")));
});

test("a family with one roll missing is not named", () => {
  expect(rollsText(PAIRS.slice(1))).toMatch(
    /^1-1-3, 1-1-4, 1-1-5, 1-1-6, exactly two 2s, .* or exactly two 6s$/,
  );
});

test("a bet on a family does not speak of order", () => {
  expect(winsWhen({ name: "pair", when: "rolls", rolls: PAIRS, pays: oddsOf(1) })).toBe("any pair");
});

test("a bet with cases is worded by its description", () => {
  const bet = { name: "pair", when: "cases", cases: [{ rolls: PAIRS, pays: oddsOf(1) }], pays: oddsOf(1) };
  expect(winsWhen({ ...bet, description: "two of a kind" })).toBe("two of a kind");
});
