import { expect, test } from "vitest";
import { formatOdds, netOnStake, oddsOf } from "./payouts.js";

test("odds are kept in lowest terms", () => {
  expect(formatOdds(oddsOf(6, 4))).toBe("3 to 2");
});

test("a win rounds down to the cent, even where doubles would round it up", () => {
  expect(netOnStake({ win: 2, stake: 3 }, 100)).toBe(66);
  expect(netOnStake({ win: 999_999_998, stake: 999_999_999 }, 1_000_000_000)).toBe(999_999_998);
});
