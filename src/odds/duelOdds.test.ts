import { expect, test } from "vitest";
import { builtInRules } from "../games/builtIn/builtIn.js";
import { duelOdds } from "./duelOdds.js";

test.each([
  ["the duel", builtInRules("duel"), "1722515/3981312", "268141/1990656"],
  ["three tries", { tries: 3 }, "108899/248832", "15517/124416"],
  ["Cee-lo", builtInRules("cee-lo"), "853/1944", "119/972"],
])("%s is even, with its exact chances", (_, rules, win, tie) => {
  const odds = duelOdds(rules);
  expect([odds.win, odds.tie, odds.lose].map((chance) => chance.toFraction())).toEqual([win, tie, win]);
  expect(odds.keep).toBeUndefined();
});

test("five throws give no score once in 32 turns", () => {
  const [none] = duelOdds().scores;
  expect([none.score, none.oneThrow.toFraction(), none.chance.toFraction()]).toEqual([
    undefined,
    "1/2",
    "1/32",
  ]);
});

test("with rerolls, leading costs 9.1% of the stake", () => {
  const { win, tie, lose } = duelOdds({ rerolls: true });
  expect(win.toFraction()).toBe("14520906277212595/37018604205637632");
  expect(tie.valueOf()).toBeCloseTo(0.124345834515, 12);
  expect(lose.sub(win).valueOf()).toBeCloseTo(0.091, 3);
  expect(duelOdds({ rerolls: true, lead: "computer" }).lose.toFraction()).toBe(win.toFraction());
});

test("a toss for the lead makes rerolls even again", () => {
  const { win, tie, lose } = duelOdds(builtInRules("duel-reroll"));
  expect(win.valueOf()).toBeCloseTo(0.437827082743, 12);
  expect(tie.valueOf()).toBeCloseTo(0.124345834515, 12);
  expect(lose.equals(win)).toBe(true);
});
