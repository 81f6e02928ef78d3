import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ALL_ROLLS } from "../../dice/Dice.js";
import { builtInRules } from "../../games/builtIn.js";
import { spotsOn } from "../../games/table/spots.js";
import { TableGame } from "../../games/table/TableGame.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { house } from "./house.js";

const rules = builtInRules("chuck-a-luck");
const on = (spot, stake) => ({ spot, stake });
const add = (nets, value, chance) => nets.set(value, (nets.get(value) ?? 0) + chance);

function centsWon(table, bets, dice) {
  const game = new TableGame({ rules: { ...table, purse: 1e7 } });
  game.placeBets(bets);
  return Math.round(game.settle(dice).net * 100);
}

function sumOf(one, other) {
  const sum = new Map();
  for (const [a, p] of one) for (const [b, q] of other) add(sum, a + b, p * q);
  return sum;
}

function guestsNets(table, guests, stake) {
  const nets = new Map();
  for (const dice of ALL_ROLLS) {
    const guest = new Map();
    for (const bet of table.bets) {
      const spots = spotsOn(table, bet);
      for (const { name } of spots) {
        const net = centsWon(table, [on(name, Math.min(stake, bet.maxBet ?? stake))], dice);
        add(guest, net, 1 / table.bets.length / spots.length);
      }
    }
    for (const [net, chance] of Array(guests).fill(guest).reduce(sumOf)) add(nets, net, chance / 216);
  }
  return nets;
}

/** The chance that cash is never below zero, by following the cash itself. */
function survival(nets, rounds, cash) {
  let paid = new Map([[0, 1]]);
  for (let round = 0; round < rounds; round++)
    paid = new Map([...sumOf(paid, nets)].filter(([out]) => out <= cash));
  return [...paid.values()].reduce((sum, chance) => sum + chance, 0);
}

function expectAsBruteForce(night, nets) {
  const { float, meanTake, losingChance } = house(night);
  const cash = Math.round(float * 100);
  expect(survival(nets, night.rounds, cash)).toBeGreaterThan(night.safety - 1e-11);
  if (cash > 0) expect(survival(nets, night.rounds, cash - 1)).toBeLessThan(night.safety);
  const end = [...Array(night.rounds).fill(nets).reduce(sumOf)];
  expect(meanTake).toBeCloseTo(
    end.reduce((sum, [net, chance]) => sum - (net / 100) * chance, 0),
    8,
  );
  expect(losingChance).toBeCloseTo(
    end.reduce((sum, [net, chance]) => sum + (net > 0 ? chance : 0), 0),
    10,
  );
}

describe("figures computed by a separate program", () => {
  it("known bets", () => {
    const singles = [10, 10, 15, 15, 10, 20].map((stake, at) => on(`single:${at + 1}`, stake));
    const bets = [...singles, on("triple", 30), on("big", 40), on("small", 25), on("field", 25)];
    expect(house({ rules, bets, rounds: 30 })).toEqual({
      float: 2470,
      meanTake: expect.closeTo(408.33, 2),
      losingChance: expect.closeTo(0.241059786, 9),
    });
  });

  it("eight guests", () => {
    expect(house({ rules, guests: 8, stake: 5, rounds: 30 })).toEqual({
      float: 900,
      meanTake: expect.closeTo(95.56, 2),
      losingChance: expect.closeTo(0.295465625, 9),
    });
  });
});

describe("against following the cash throw by throw", () => {
  const table = defineRules({
    extends: "chuck-a-luck",
    bets: { triple: { when: "any-triple", pays: 8.5, maxBet: 2 } },
  });

  it("generated bets, with fractional odds", () => {
    const bet = fc.record({
      spot: fc.constantFrom("big", "small", "field", "triple", "single:2"),
      stake: fc.constantFrom(1, 1.25, 2),
    });
    const nights = fc.record({
      bets: fc.uniqueArray(bet, { minLength: 1, selector: ({ spot }) => spot }),
      rounds: fc.integer({ min: 1, max: 8 }),
      safety: fc.constantFrom(0.2, 0.5, 0.9, 0.99, 0.999999),
    });
    fc.assert(
      fc.property(nights, (night) => {
        const nets = new Map();
        for (const dice of ALL_ROLLS) add(nets, centsWon(table, night.bets, dice), 1 / 216);
        expectAsBruteForce({ rules: table, ...night }, nets);
      }),
      { numRuns: 40 },
    );
  });

  it.each([
    [1, 1, 0.99],
    [3, 6, 0.9],
    [30, 8, 0.99],
    [30, 5, 0.999999],
  ])("%i guests for %i throws, held to a bet's own cap", (guests, rounds, safety) => {
    expectAsBruteForce({ rules: table, guests, stake: 3, rounds, safety }, guestsNets(table, guests, 3));
  });
});

describe("a night with too many amounts to follow to the cent", () => {
  const night = (big, triple) => house({ rules, bets: [on("big", big), on("triple", triple)], rounds: 1000 });

  it("is rounded to stay safe, and says so", () => {
    const rounded = night(40.25, 30.01);
    // With stakes in quarters the night is exact.
    const exact = night(40.25, 30);
    expect(exact).not.toHaveProperty("roundedUpTo");
    expect(rounded.roundedUpTo).toBeGreaterThan(0.01);
    expect(rounded.float / exact.float).toBeCloseTo(1, 1);
    expect(rounded.losingChance).toBeCloseTo(exact.losingChance, 2);
    expect(rounded.meanTake).toBeCloseTo(1000 * (40.25 / 36 + (30.01 * 5) / 36), 8);
  });

  it("never gives too small a float, nor one much too large", () => {
    const bets = [on("triple", 1e6), on("big", 1.01)];
    const nets = new Map();
    for (const dice of ALL_ROLLS) add(nets, centsWon(rules, bets, dice), 1 / 216);
    const { float, roundedUpTo } = house({ rules, bets, rounds: 10 });
    expect(roundedUpTo).toBeDefined();
    expect(survival(nets, 10, float * 100)).toBeGreaterThanOrEqual(0.99);
    expect(survival(nets, 10, float * 99.9)).toBeLessThan(0.99);
  });
});

describe("edges", () => {
  it("covers the worst throw every time to be certain", () => {
    expect(house({ rules, bets: [on("triple", 2)], rounds: 10, safety: 1 }).float).toBe(600);
  });

  it("counts a chance that is exactly the safety as enough", () => {
    expect(house({ rules, bets: [on("triple", 2)], rounds: 1, safety: 35 / 36 }).float).toBe(0);
  });

  it("needs nothing when the guests cannot win", () => {
    expect(house({ rules, bets: [on("big", 5), on("small", 5)], rounds: 40 })).toMatchObject({
      float: 0,
      losingChance: 0,
    });
  });

  it("never calls a losing night impossible when it is only unlikely", () => {
    const { losingChance } = house({ rules, bets: [on("field", 1)], rounds: 10_000 });
    expect(losingChance).toBeGreaterThan(0);
    expect(losingChance).toBeLessThan(1e-12);
  });

  it("does not hold the totals to the maximum bet", () => {
    expect(house({ rules: { ...rules, maxBet: 5 }, bets: [on("big", 72)], rounds: 1 }).meanTake).toBeCloseTo(
      2,
      12,
    );
  });

  it("takes on a large charity night", () => {
    const meanEdge = (5 / 108 + 5 / 36 + 2 / 36 + 17 / 108) / 5;
    expect(house({ rules, guests: 100, stake: 5, rounds: 100 }).meanTake).toBeCloseTo(50_000 * meanEdge, 8);
  });

  it.each([
    ["the duel", { rules: builtInRules("duel"), guests: 2, stake: 1 }, "bad-plan"],
    ["neither bets nor guests", {}, "bad-plan"],
    ["both bets and guests", { bets: [on("big", 1)], guests: 2, stake: 1 }, "bad-plan"],
    ["half a guest", { guests: 2.5, stake: 1 }, "bad-option"],
    ["a stake under the minimum", { guests: 2, stake: 0.5 }, "over-limit"],
    ["a safety of 99, not 0.99", { guests: 2, stake: 1, safety: 99 }, "bad-option"],
    ["too much work", { guests: 500, stake: 5, rounds: 10_000 }, "too-large"],
  ])("refuses %s", (_, night, code) => {
    expect(() => house({ rules, rounds: 10, ...night })).toThrow(expect.objectContaining({ code }));
  });
});
