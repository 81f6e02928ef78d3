import { expect, test } from "vitest";
import { builtInRules } from "../games/builtIn.js";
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

test.each([
  ["cee-lo-bank", "97/216", "25/324", "307/648", "-2/81"],
  ["chinchirorin", "6775/13824", "1225/20736", "18697/41472", "-37/1944"],
])("%s wins %s, ties %s and loses %s, for a mean of %s", (id, ...figures) => {
  const { win, tie, lose, mean } = duelOdds(builtInRules(id));
  expect([win, tie, lose, mean].map((figure) => figure.toFraction())).toEqual(figures);
});

test("rerolls turn Chinchirorin against the banker", () => {
  const { win, tie, lose, mean, keep } = duelOdds({ ...builtInRules("chinchirorin"), rerolls: true });
  expect([win, tie, lose].map((chance) => chance.valueOf().toFixed(6))).toEqual([
    "0.550814",
    "0.045857",
    "0.403329",
  ]);
  expect([mean.toFraction(), keep]).toEqual(["10634247353/139314069504", undefined]);
});

test("the scores kept need not be a threshold", () => {
  const hands = [{ point: 6 }, { point: 5, costs: 50 }, { point: 4 }, { point: 3 }];
  expect(duelOdds({ hands, tries: 2, rerolls: true }).keeps.leader).toEqual([[0, 1, 3]]);
});
