import fc from "fast-check";
import { expect, test } from "vitest";
import { expectedNet } from "../../../test/support/ruleSets.js";
import { Dice, Die } from "../../dice/Dice.js";
import { scriptedSource, seededSource } from "../../dice/sources.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { TableGame } from "./TableGame.js";

function table(faces = "", changes = {}) {
  const rules = defineRules({ extends: "chuck-a-luck", ...changes });
  return new TableGame({ rules, die: new Die(scriptedSource([...faces].map(Number))) });
}
const bets = (stakes) => Object.entries(stakes).map(([spot, stake]) => ({ spot, stake }));

test("the default table is Chuck-a-luck with $100", () => {
  const game = new TableGame();
  expect([game.rules.name, game.getPurse(), game.isOver()]).toEqual(["Chuck-a-luck", 100, false]);
});

test("a duel's rules are refused", () => {
  expect(() => new TableGame({ rules: defineRules({ kind: "duel" }) })).toThrow("DiceGame");
});

test("several bets ride on one throw", () => {
  const round = table("332").playRound(bets({ "single:3": 5, big: 2.5, small: 1 }));
  expect(round.bets.map(({ net }) => net)).toEqual([10, -2.5, 1]);
  expect(round).toMatchObject({ net: 8.5, purse: 108.5 });
});

test("ten lost bets of $0.10 from $1 leave exactly $0", () => {
  const game = table("124".repeat(10), { purse: 1, minBet: 0.1 });
  for (let round = 0; round < 10; round++) game.playRound(bets({ big: 0.1 }));
  expect([game.getPurse(), game.isOver()]).toEqual([0, true]);
});

test("play ends when the purse cannot cover the minimum, though it is not empty", () => {
  const game = table("124");
  game.playRound(bets({ big: 99.01 }));
  expect([game.getPurse(), game.isOver()]).toEqual([0.99, true]);
});

test("wins at fractional odds round down spot by spot", () => {
  const game = table("123", { bets: { single: { when: "face", pays: "3/2" } } });
  expect(game.playRound(bets({ "single:1": 1.01, "single:2": 1.01 })).net).toBe(3.02);
});

test("money moves only when placed bets are settled, and only once", () => {
  const game = table();
  game.placeBets(bets({ big: 10 }));
  expect(() => game.playRound(bets({ small: 1 }))).toThrow("Settle them first");
  expect([game.getPurse(), game.getOpenBets()]).toEqual([100, bets({ big: 10 })]);
  expect(game.settle(new Dice(4, 5, 6)).purse).toBe(110);
  expect(() => game.settle(new Dice(4, 5, 6))).toThrow("No bet is on the table");
});

test("no money moves when the dice run out", () => {
  const game = table("45");
  expect(() => game.playRound(bets({ big: 10 }))).toThrow("ran out");
  expect([game.getPurse(), game.getOpenBets()]).toEqual([100, undefined]);
});

test.each([
  [{}, {}, "There is no bet"],
  [{ big: 0 }, {}, "must be above 0"],
  [{ big: 0.5 }, {}, "below the minimum of $1"],
  [{ big: 101 }, {}, "$101 is more than the $100 in your purse"],
  [{ big: 60, small: 60 }, {}, "come to $120, which is more than the $100"],
  [{ "single:2": 26 }, { maxBet: 25 }, "$26 on Single 2 is above its maximum of $25"],
  [{ x: 6 }, { maxBet: 25, bets: { x: { when: "any-triple", pays: 1, maxBet: 5 } } }, "maximum of $5"],
  [{ x: 26 }, { maxBet: 25, bets: { x: { when: "any-triple", pays: 1, maxBet: 50 } } }, "maximum of $25"],
  [{ x: 1e9 }, { purse: 1e9, bets: { x: { when: "any-triple", pays: 1e5 } } }, "past its limit"],
  [{ feild: 5 }, {}, 'Did you mean "field"'],
])("the bets %j under %j are refused before any throw", (stakes, changes, reason) => {
  expect(() => table("", changes).playRound(bets(stakes))).toThrow(reason);
});

test("the largest stake allows for the purse, the cap and the other bets", () => {
  expect(table().getMaxStake("big")).toBe(100);
  expect(table("", { maxBet: 25 }).getMaxStake("big", bets({ big: 10, small: 20 }))).toBe(15);
  expect(table().getMaxStake("big", bets({ small: 120 }))).toBe(0);
});

test("allowed bets pay as the rules say, and a refused one rolls no die and moves no money", () => {
  const spots = ["single:1", "single:6", "triple", "big", "small", "field", "single:7"];
  const wager = fc.record({ spot: fc.constantFrom(...spots), cents: fc.integer({ min: -100, max: 4500 }) });
  const rules = defineRules({ extends: "chuck-a-luck", maxBet: 40 });
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.array(wager, { maxLength: 4 })), (seed, rounds) => {
      const game = new TableGame({ rules, die: new Die(seededSource(seed)) });
      const twin = seededSource(seed);
      let purse = 10_000;
      for (const round of rounds) {
        const staked = (on) =>
          round.reduce((sum, { spot, cents }) => sum + (spot === (on ?? spot) ? cents : 0), 0);
        const fits = ({ spot, cents }) =>
          spot !== "single:7" && cents > 0 && staked(spot) >= 100 && staked(spot) <= 4000;
        const play = () => game.playRound(round.map(({ spot, cents }) => ({ spot, stake: cents / 100 })));
        if (round.length > 0 && round.every(fits) && staked() <= purse) {
          const faces = [twin.nextFace(), twin.nextFace(), twin.nextFace()];
          expect(play().dice.faces).toEqual(faces);
          for (const { spot, cents } of round) purse += cents * expectedNet(spot, faces);
        } else {
          expect(play).toThrow(RangeError);
        }
        expect([game.getPurse(), game.getOpenBets()]).toEqual([purse / 100, undefined]);
      }
    }),
  );
});

test("a purse of exactly the minimum can still be staked", () => {
  const game = table("124124", { minBet: 2.5 });
  game.playRound(bets({ big: 97.5 }));
  expect(game.isOver()).toBe(false);
  expect([game.playRound(bets({ big: 2.5 })).purse, game.isOver()]).toEqual([0, true]);
});

test.each([
  [{ big: 1 }, { big: 0.99 }],
  [{ big: 60 }, { big: 60.01 }],
  [
    { big: 60, small: 40 },
    { big: 60, small: 40.01 },
  ],
])("the bets %j are at a limit, and %j a cent past it", (allowed, refused) => {
  const game = table("", { maxBet: 60 });
  expect(game.checkBets(bets(allowed))).toEqual(bets(allowed));
  expect(() => game.checkBets(bets(refused))).toThrow(RangeError);
});

test("a win may fill the purse to its limit and no further", () => {
  const game = () => new TableGame({ purse: 1e13 - 30 });
  expect(game().checkBets(bets({ triple: 1 }))).toHaveLength(1);
  expect(() => game().checkBets(bets({ triple: 1.01 }))).toThrow("past its limit");
});

test("a spot in another letter case is the same spot, under the same cap", () => {
  const game = table("456", { maxBet: 25 });
  expect(game.getMaxStake("big", bets({ BIG: 10 }))).toBe(15);
  expect(() => game.checkBets(bets({ Big: 20, big: 6 }))).toThrow("maximum of $25");
  expect(game.playRound(bets({ Big: 5 })).bets).toMatchObject([{ spot: "big", net: 5 }]);
});

test("a game's JSON has its purse and its open bets", () => {
  const game = table();
  game.placeBets(bets({ big: 5 }));
  expect(JSON.parse(JSON.stringify(game))).toMatchObject({ purse: 100, openBets: bets({ big: 5 }) });
});

test("rules made by hand are checked once, and a later change to them has no effect", () => {
  const bet = { name: "x", when: "any-triple", pays: { win: 2, stake: 1 } };
  const rules = { ...new TableGame().rules, bets: [bet] };
  const game = new TableGame({ rules, die: { roll: () => 1 } });
  bet.pays.win = -25;
  expect(game.playRound(bets({ x: 1 })).net).toBe(2);
  expect(() => new TableGame({ rules })).toThrow("negative");
});
