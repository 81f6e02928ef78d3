import { expect, test } from "vitest";
import { COMBO, LOW, NINE, tableOf } from "../../test/support/bets.js";
import { builtInRules } from "../games/builtIn.js";
import { plainData } from "./fractions.js";
import { tune } from "./tune.js";

function tuned(bet, edge) {
  const { exact, options } = tune(builtInRules("chuck-a-luck"), bet, edge);
  return [exact.toFraction(), ...options.map(({ pays, houseEdge }) => `${pays}: ${houseEdge.toFraction()}`)];
}

test.each(["5%", "5 %", "0.05", "0,05", ".05", "1/20", 0.05])(
  "an edge of %s puts Any Triple between 33 and 34",
  (edge) => {
    expect(tuned("triple", edge)).toEqual(["166/5", "33: 1/18", "34: 1/36"]);
  },
);

test("a whole payout is the only option", () => {
  expect(tuned("Any Triple", "0")).toEqual(["35", "35: 0"]);
});

test("a face bet has its three-dice payout tuned", () => {
  expect(tuned("single", "1%")).toEqual(["446/25", "17: 1/72", "18: 1/108"]);
});

test("an edge may favour the player", () => {
  expect(tuned("triple", "-1/36")).toEqual(["36", "36: -1/36"]);
});

test.each([
  ["single", "10%", "The most it can have is 9.26%"],
  ["triple", "-1000000%", "The least it can have"],
  ["triple", "5", "Did you mean 5%?"],
  ["triple", "1/0", "not a share"],
  ["triple", NaN, "not a house edge"],
  ["tripel", "5%", 'Did you mean "triple"'],
  ["big 5", "5%", "with no stake"],
])("tuning %s to %s is refused", (bet, edge, reason) => {
  expect(() => tuned(bet, edge)).toThrow(reason);
});

test("equal top payouts are also tuned together", () => {
  expect(plainData(tune(builtInRules("sic-bo"), "double", "5%"))).toMatchObject({
    exact: "346/5",
    together: {
      exact: "473/40",
      options: [
        { pays: 11, houseEdge: "1/9" },
        { pays: 12, houseEdge: "1/27" },
      ],
    },
  });
  expect(tune(builtInRules("sic-bo"), "triple", "5%")).not.toHaveProperty("together");
});

test("an edge that only the equal payouts together can reach is refused with their answer", () => {
  expect(() => tune(builtInRules("sic-bo"), "double", "40%")).toThrow("two or three dice pay 71/10 to 1");
});

test.each([
  // 31 rolls win and 32 lose.
  ["low", "32/31"],
  // 24 rolls pay 6, 6 pay the best, and 186 lose.
  ["combo", "7"],
  // 24 rolls pay 5, one pays the best, and 191 lose.
  ["nine", "71"],
])("%s is fair when its best payout alone moves to %s", (bet, exact) => {
  expect(tune(tableOf([LOW, COMBO, NINE]), bet, 0).exact.toFraction()).toBe(exact);
});

test.each(["4", "10"])("the number %s is not taken for a row of the menu", (bet) => {
  expect(() => tune(builtInRules("sic-bo"), bet, "5%")).toThrow(RangeError);
});
