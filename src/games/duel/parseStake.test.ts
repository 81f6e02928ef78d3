import { expect, test } from "vitest";
import { Player } from "../../money/Player.js";
import { DiceGame } from "./DiceGame.js";
import { parseStake } from "./parseStake.js";

const duel = (rules) => new DiceGame(new Player("Ann", 160), new Player("Hal", 40), { rules });

test("a stake is read as any other amount", () => {
  expect(parseStake(" $10.00\r", duel())).toBe(10);
});

test.each(["all", "MAX", "all in"])("%s is the most that both purses and the cap allow", (text) => {
  expect([parseStake(text, duel()), parseStake(text, duel({ maxBet: 25 }))]).toEqual([40, 25]);
});

test.each(["2.5", "2,50"])("%s is refused because the duel takes whole dollars", (text) => {
  expect(() => parseStake(text, duel())).toThrow("whole dollars");
});

test("more than the computer's purse is refused, naming it", () => {
  expect(() => parseStake("41", duel())).toThrow("Hal has only $40");
});
