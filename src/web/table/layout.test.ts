import { expect, test } from "vitest";
import { builtInRules } from "../../games/builtIn.js";
import { spotsOf } from "../../games/table/spots.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { layoutOf } from "./layout.js";

const SIC_BO = builtInRules("sic-bo");
const VARIANT = defineRules({
  extends: "sic-bo",
  bets: {
    odd: { when: "total", totals: [5, 7, 9, 11, 13, 15, 17], pays: 1 },
    lowest: { when: "total", totals: [3, 4], pays: 50 },
    twins: { when: "face", pays: ["lose", 10, 10] },
  },
});
const without = (...names) => ({ ...SIC_BO, bets: SIC_BO.bets.filter(({ name }) => !names.includes(name)) });
const namesIn = (band) => band.flatMap(({ spots }) => spots.map(({ name }) => name));

test.each([
  ["Chuck-a-luck", builtInRules("chuck-a-luck")],
  ["Bầu cua", builtInRules("bau-cua")],
  ["Sic bo", SIC_BO],
  ["Sic bo with more bets", VARIANT],
  ["Sic bo with no top row", without("big", "small", "any-triple", "double", "triple")],
  ["Sic bo with no Big", without("big")],
])("%s has each spot once, at any width", (_, rules) => {
  const all = spotsOf(rules).map(({ name }) => name);
  for (const width of [5, 20, 45, 46, 120]) {
    expect(layoutOf(rules, width).flatMap(namesIn).sort()).toEqual(all.toSorted());
  }
});

test("a variant of Sic bo keeps Small and Big at the ends, and its own bets get rows of their own", () => {
  const bands = layoutOf(VARIANT, 65).map(namesIn);
  expect([bands[0][0], bands[0][7], bands[0].at(-1)]).toEqual(["small", "any-triple", "big"]);
  expect(bands.slice(1).map(([first]) => first)).toEqual([
    "twins:1",
    "total-4",
    "combo:1-2",
    "single:1",
    "odd",
  ]);
});
