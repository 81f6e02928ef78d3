import { expect, test } from "vitest";
import { COMBO, LOW, NINE, tableOf } from "../../test/support/bets.js";
import { Dice } from "../dice/Dice.js";
import { builtInRules } from "../games/builtIn.js";
import { oddsOf } from "../games/table/payouts.js";
import { TableGame } from "../games/table/TableGame.js";
import { plainTextOf } from "./blocks.js";
import { boardBlocks } from "./rulesText.js";
import { betResultText, paysText, throwText, winsWhen } from "./table.js";

const [CHUCK, SIC_BO, CROWN] = ["chuck-a-luck", "sic-bo", "crown-and-anchor"].map((id) => builtInRules(id));
const OWN = tableOf([LOW, COMBO, NINE]);
const PICTURED = tableOf([LOW, COMBO, NINE], { faces: CROWN.faces });

const betOf = (rules, name) => rules.bets.find((bet) => bet.name === name);
const onTotals = (totals) => ({ name: "x", when: "total", totals, triplesLose: true, pays: oddsOf(1) });

test.each([
  ["total 11 to 17, no triple", "1 to 1", betOf(SIC_BO, "big")],
  ["total 4 to 10, no triple", "1 to 1", betOf(SIC_BO, "small")],
  ["total 3 to 7 or 13 to 18", "1 to 1", betOf(CHUCK, "field")],
  ["total 4 to 5", "1 to 1", onTotals([3, 4, 5])],
  ["your face on 1, 2 or 3 dice", "1, 2 or 10 to 1", betOf(CHUCK, "single")],
  ["your face on 2 or 3 dice", "8 to 1", betOf(SIC_BO, "double")],
  ["your two faces once each; both with one twice", "6 or 10 to 1", COMBO],
  ["total 5 to 7; stake back on total 4, 8 to 13 or 17 to 18", "1 to 1", LOW],
  ["3-3-3; total 9, no triple", "20 or 5 to 1", NINE],
  ["Low \\x1b wins", "1 to 1", { ...LOW, description: "Low \x1b wins" }],
])("a bet wins with %s, at %s", (when, pays, bet) => {
  expect([winsWhen(bet), paysText(bet)]).toEqual([when, pays]);
});

test("a case names the rolls that an earlier one took, by their pictures", () => {
  const bet = { ...NINE, cases: [{ rolls: [[1, 2, 6]], pays: "lose" }, NINE.cases[1]] };
  expect(winsWhen(bet, CROWN.faces)).toBe("total 9, but not crown-anchor-spade");
});

test.each([
  ["$5 on Single 3 wins 2 to 1 with two 3s: +$10", CHUCK, "single:3", [3, 3, 2]],
  ["$5 on Big loses with a triple: -$5", CHUCK, "big", [4, 4, 4]],
  ["$5 on Double 2 loses with one 2: -$5", SIC_BO, "double:2", [1, 2, 4]],
  ["£5 on Crown wins 2 to 1 with crown twice: +£10", CROWN, "single:1", [1, 4, 1]],
  ["£5 on Spade loses: -£5", CROWN, "single:6", [1, 4, 1]],
  ["$5 on Low comes back with total 9: $0", OWN, "low", [2, 3, 4]],
  ["$5 on Low loses with total 15: -$5", OWN, "low", [4, 5, 6]],
  ["$5 on Nine wins 20 to 1 with 3-3-3: +$100", OWN, "nine", [3, 3, 3]],
  ["$5 on Nine loses: -$5", OWN, "nine", [1, 3, 3]],
  ["$5 on Combo 1-2 wins 6 to 1 with one of each: +$30", OWN, "combo:1-2", [1, 2, 3]],
  ["$5 on Combo crown-anchor wins 10 to 1 with anchor twice: +$50", PICTURED, "combo:1-2", [2, 1, 2]],
])("a result says why: %s", (text, rules, spot, faces) => {
  const game = new TableGame({ rules });
  game.placeBets([{ spot, stake: 5 }]);
  const { bets, dice } = game.settle(new Dice(...faces));
  expect(betResultText(rules, bets[0], dice)).toBe(text);
});

test("picture dice go by name, with a total only where it matters", () => {
  expect([CHUCK, CROWN, PICTURED].map((rules) => throwText(rules, new Dice(3, 3, 5)))).toEqual([
    "3-3-5, total 11",
    "heart, heart, club",
    "heart, heart, club: total 11",
  ]);
  expect(plainTextOf(boardBlocks(PICTURED))).toMatch(
    /The faces are crown, .* and spade, which count 1 to 6\.$/,
  );
});

test("a long board puts the totals that pay alike in one row, with their menu numbers", () => {
  const lines = plainTextOf(boardBlocks(SIC_BO)).split("\n");
  expect(lines).toHaveLength(14);
  expect(lines[8]).toBe("8, 21 | Total 4, 17 | the one total you choose | 50 to 1");
  expect(lines[13]).toBe("13-16 | Total 9, 10, 11, 12 | the one total you choose | 6 to 1");
});
