import { expect, test } from "vitest";
import { formatOdds, netOnStake, parseOdds } from "./payouts.js";

test.each([
  ["30", "30 to 1"],
  ["8.5", "17 to 2"],
  ["8,5", "17 to 2"],
  ["30 to 1", "30 to 1"],
  ["30-TO-1", "30 to 1"],
  ["30:1", "30 to 1"],
  ["6/4", "3 to 2"],
  ["Evens", "1 to 1"],
  ["31 for 1", "30 to 1"],
  ["1,000 to 1", "1000 to 1"],
  ["0", "0 to 1"],
])("%s is %s", (text, odds) => {
  expect(formatOdds(parseOdds(text))).toBe(odds);
});

test.each([
  ["-1", "negative"],
  ["1 for 2", "negative"],
  ["1.000", "ambiguous"],
  ["1.000 to 1", "ambiguous"],
  ["lots", "cannot be read"],
  ["3 to 0", "stake of 0"],
  ["100001", "limit of 100,000"],
  ["999999999.1 to 99999", "too many digits"],
])("%s is refused as odds", (text, reason) => {
  expect(() => parseOdds(text)).toThrow(reason);
});

test("a win rounds down to the cent, even where doubles would round it up", () => {
  expect(netOnStake({ win: 2, stake: 3 }, 100)).toBe(66);
  expect(netOnStake({ win: 999_999_998, stake: 999_999_999 }, 1_000_000_000)).toBe(999_999_998);
});
