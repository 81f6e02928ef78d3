import { expect, it } from "vitest";
import { builtInRules } from "../../games/builtIn/builtIn.js";
import { purseBands } from "./purseBands.js";
import { solve } from "./solve.js";

const plan = { rules: builtInRules("chuck-a-luck"), bets: [{ spot: "big", stake: 10 }] };
const bandsOf = (more) => purseBands({ ...plan, ...more }, solve({ ...plan, ...more }));

it("gives the binomial percentiles of the first rounds", () => {
  // Two rounds of Big leave 80, 100 or 120, with chances of 26.4%, 50.0% and 23.6%.
  expect(bandsOf({ rounds: 2 })).toEqual([
    { round: 0, purses: [100, 100, 100, 100, 100] },
    { round: 1, purses: [90, 90, 90, 110, 110] },
    { round: 2, purses: [80, 80, 100, 100, 120] },
  ]);
});

it("keeps the purse of a game that has ended", () => {
  expect(bandsOf({ goal: 200 }).at(-1).purses).toEqual([0, 0, 0, 200, 200]);
});

it("has only the start for a plan that is already over", () => {
  expect(bandsOf({ goal: 50 })).toHaveLength(1);
});
