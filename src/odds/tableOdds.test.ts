import { expect, test } from "vitest";
import { COMBO, LOW, tableOf } from "../../test/support/bets.js";
import { builtInRules } from "../games/builtIn.js";
import { defineRules } from "../rulesFile/readRules.js";
import { scoresByRoll } from "./duelOdds.js";
import { netsByRoll, tableOdds } from "./tableOdds.js";
import { tune } from "./tune.js";

const oddsOf = (id, spot) => tableOdds(builtInRules(id)).find(({ bet }) => bet === spot);
const oddsOfBet = (bet) => tableOdds(defineRules({ kind: "table", bets: { bet } }))[0];

test.each([
  ["single:1", "91/216", "5/108", "19415/11664", "20"],
  ["single:6", "91/216", "5/108", "19415/11664", "20"],
  ["triple", "1/36", "5/36", "33635/1296", "35"],
  ["big", "35/72", "1/36", "1295/1296", "37/35"],
  ["small", "35/72", "1/36", "1295/1296", "37/35"],
  ["field", "91/216", "17/108", "11375/11664", "125/91"],
])("Chuck-a-luck's %s wins %s, with edge %s, variance %s and fair payout %s", (spot, ...figures) => {
  const { winChance, houseEdge, variance, fairPayout } = oddsOf("chuck-a-luck", spot);
  expect([winChance, houseEdge, variance, fairPayout].map((figure) => figure.toFraction())).toEqual(figures);
});

test.each([
  ["big", "2.78"],
  ["small", "2.78"],
  ["total-4", "29.17"],
  ["total-5", "47.22"],
  ["total-6", "30.56"],
])("Sic bo's %s has the published edge of %s percent", (spot, percent) => {
  expect((100 * oddsOf("sic-bo", spot).houseEdge.valueOf()).toFixed(2)).toBe(percent);
});

test.each([
  ["single:2", "17/216"],
  ["double:3", "1/3"],
  ["triple:4", "65/216"],
  ["any-triple", "11/36"],
  ["combo:5-6", "1/6"],
])("Sic bo's %s has an edge of %s", (spot, edge) => {
  expect(oddsOf("sic-bo", spot).houseEdge.toFraction()).toBe(edge);
});

test("a bet that favours the player is accepted, and has a negative edge", () => {
  expect(oddsOfBet({ when: "any-triple", pays: 36 }).houseEdge.toFraction()).toBe("-1/36");
});

test("there is no fair payout when one and two dice already pay too much", () => {
  expect(oddsOfBet({ when: "face", pays: [2, 2, 2] }).fairPayout).toBeUndefined();
});

test("a stake merely handed back is not a win", () => {
  expect(oddsOfBet({ when: "face", pays: [0, 1, 1] }).winChance.toFraction()).toBe("2/27");
});

test("the largest table has odds for all of its 3,000 spots", () => {
  const bets = Array.from({ length: 200 }, (_, at) => [`b${at}`, { when: "two-faces", pays: at }]);
  expect(tableOdds(defineRules({ kind: "table", bets: Object.fromEntries(bets) }))).toHaveLength(3000);
});

test("rules of the other kind are refused in words", () => {
  const duel = builtInRules("duel");
  for (const report of [tableOdds, netsByRoll, tune])
    expect(() => report(duel, "big", 0)).toThrow("not a table's");
  expect(() => scoresByRoll(builtInRules("sic-bo"))).toThrow("not a duel's");
});

test.each([
  ["Crown and Anchor", "17/216", builtInRules("crown-and-anchor")],
  ["Bầu cua", "17/216", builtInRules("bau-cua")],
  ["Banca Francesa's Low", "1/216", tableOf([LOW])],
  ["two faces at 6 and 10", "-1/12", tableOf([COMBO])],
])("%s has an edge of %s", (_, edge, rules) => {
  expect(new Set(tableOdds(rules).map(({ houseEdge }) => houseEdge.toFraction()))).toEqual(new Set([edge]));
});

test("Double's fair payout is still for three dice alone", () => {
  expect(oddsOf("sic-bo", "double:1").fairPayout.toFraction()).toBe("80");
});

test("the edge at the minimum stake is given where rounding changes it", () => {
  const edgeAt = (minBet) =>
    tableOdds(defineRules({ kind: "table", minBet, bets: { x: { when: "any-triple", pays: 0.95 } } }))[0]
      .edgeAtMinBet;
  // 6 rolls win 9 cents and 210 lose 10.
  expect([edgeAt(0.1).toFraction(), edgeAt(0.2)]).toEqual(["341/360", undefined]);
});
