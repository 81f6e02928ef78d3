import { expect, test } from "vitest";
import { LOW, tableOf } from "../../test/support/bets.js";
import { builtInRules } from "../games/builtIn.js";
import { oddsOf } from "../games/table/payouts.js";
import { plainTextOf } from "./blocks.js";
import { happeningsOf, oddsBlocks } from "./odds.js";

const [DUEL, BANK, CHINCHIRORIN] = ["duel", "cee-lo-bank", "chinchirorin"].map((id) => builtInRules(id));
const said = (...given) => plainTextOf(oddsBlocks(...given));

test("a duel's rows are named", () => {
  expect(said(DUEL)).toMatch(/^13 \| 4-5-6 \| 2\.78%.*\n12 \| three 6s \| 0\.46%/m);
  expect(said(CHINCHIRORIN)).toMatch(/^9 \| Three ones \| 0\.46%/m);
});

test("the turns that a banker ends at once have a row", () => {
  // 48 of the 108 scoring rolls are outright.
  expect(said(BANK)).toContain("over at once | 44.44%");
  expect(said(DUEL)).not.toContain("at once");
});

test.each([
  ["favours neither side", DUEL],
  ["favours the computer, the banker, by 2.47% of each stake (exactly 2/81)", BANK],
  ["favours you, the banker, by 2.47%", { ...BANK, lead: "human" }],
  ["favours the computer by 9.11% of each stake.", { ...DUEL, rerolls: true }],
  ["favours you by 7.63%", { ...CHINCHIRORIN, rerolls: true }],
])("a duel %s", (words, rules) => {
  expect(said(rules)).toContain(words);
});

test("two people are named", () => {
  expect(said(CHINCHIRORIN, ["Ann", "Bob"])).toMatch(/Ann wins \| 49\.01%.*favours Bob.*Ann loses 5 stakes/s);
  expect(said(CHINCHIRORIN, ["Ann", "Bob"])).not.toMatch(/\byour?\b|computer/i);
});

test("choices are thresholds with the standard hands, and lists with a rule set's own", () => {
  expect(said({ ...DUEL, rerolls: true })).toContain("Throwing first | 3 | 4 | 4 | 4");
  expect(said({ ...CHINCHIRORIN, rerolls: true })).toMatch(/Against 5 \| 5-9 \| 5-9/);
});

test("Double's fair payout moves both of its payouts", () => {
  expect(said(builtInRules("sic-bo"))).toMatch(/^Double \| .* \| 12\.5$/m);
});

test("rounding is pointed out where it changes the edge at the minimum stake", () => {
  const bet = { ...builtInRules("sic-bo").bets[0], pays: oddsOf(19, 20) };
  // Big wins 105 rolls: (111 - 105 × 0.9) / 216.
  expect(said(tableOf([bet], { minBet: 0.1 }))).toContain(
    "minimum stake of $0.10 the house edge is 7.64% on Big",
  );
  expect(said(tableOf([bet]))).not.toContain("minimum stake");
});

test("a push is given its chance", () => {
  // 63 rolls decide the bet.
  expect(said(tableOf([LOW]))).toContain("The stake comes back on Low in 70.83% of throws.");
});

test.each(["duel", "chinchirorin", "sic-bo", "bau-cua"])(
  "what can happen in %s has the chance of its rolls",
  (id) => {
    for (const { chance, onRoll } of happeningsOf(builtInRules(id))) {
      expect(onRoll.filter(Boolean).length / 216).toBeCloseTo(chance, 14);
    }
  },
);
