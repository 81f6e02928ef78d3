import { expect, test } from "vitest";
import { defineRules } from "../rulesFile/readRules.js";
import { builtInRules } from "./builtIn/builtIn.js";
import { withPurse } from "./RuleSet.js";

test("another purse in a duel goes to both players", () => {
  const rules = withPurse(defineRules({ kind: "duel", computerPurse: 500 }), 20);
  expect([rules.purse, rules.computerPurse]).toEqual([20, undefined]);
});

test("another purse at a table must cover the minimum bet", () => {
  expect(withPurse(builtInRules("sic-bo"), 2.5).purse).toBe(2.5);
  expect(() => withPurse(builtInRules("sic-bo"), 0.5)).toThrow("no bet is possible");
});

test("a rule set cannot be changed, however deep", () => {
  for (const { bets } of [
    builtInRules("sic-bo"),
    defineRules({ kind: "table", bets: { x: { when: "total", totals: 9, pays: 1 } } }),
  ]) {
    expect(() => bets[0].totals.push(3)).toThrow(TypeError);
  }
});
