import { expect, test } from "vitest";
import { netOnStake } from "./payouts.js";

test("a win rounds down to the cent, even where doubles would round it up", () => {
  expect(netOnStake({ win: 2, stake: 3 }, 100)).toBe(66);
  expect(netOnStake({ win: 999_999_998, stake: 999_999_999 }, 1_000_000_000)).toBe(999_999_998);
});
