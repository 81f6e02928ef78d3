import { expect, test } from "vitest";
import { formatOdds } from "../games/table/payouts.js";
import { parseOdds } from "./spellings.js";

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
  ["push", "0 to 1"],
  ["30-1", "30 to 1"],
  ["7 – 2", "7 to 2"],
  ["8½ to 1", "17 to 2"],
  ["8 ½", "17 to 2"],
  ["8 1/2 to 1", "17 to 2"],
  ["18½-1", "37 to 2"],
  ["½", "1 to 2"],
  ["3⅓ for 1", "7 to 3"],
  ["0.0001", "1 to 10000"],
])("%s is %s", (text, odds) => {
  expect(formatOdds(parseOdds(text))).toBe(odds);
});

test.each([
  ["-1", "negative"],
  ["1 for 2", "negative"],
  ["1.000", "ambiguous"],
  ["1.000 to 1", "ambiguous"],
  ["8.5½", "cannot be read"],
  ["3-2-1", "cannot be read"],
  ["lots", "cannot be read"],
  ["3 to 0", "stake of 0"],
  ["100001", "limit of 100,000"],
  ["999999999.1 to 99999", "too many digits"],
])("%s is refused as odds", (text, reason) => {
  expect(() => parseOdds(text)).toThrow(reason);
});
