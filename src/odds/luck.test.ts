import fc from "fast-check";
import { expect, test } from "vitest";
import { luckOf } from "./luck.js";

const big = (stake) => ({ nets: [stake, -stake], chances: [105 / 216, 111 / 216] });
const triple = (stake) => ({ nets: [30 * stake, -stake], chances: [1 / 36, 35 / 36] });
const times = (count, round) => Array(count).fill(round);

/** The chance of each number of wins. */
function binomial(count, chance) {
  let log = count * Math.log(1 - chance);
  return Array.from({ length: count + 1 }, (_, wins) => {
    const here = Math.exp(log);
    log += Math.log(((count - wins) / (wins + 1)) * (chance / (1 - chance)));
    return here;
  });
}
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("forty rounds of $5 on Big end $80 down or worse with a chance of 0.013170320544", () => {
  const luck = luckOf(times(40, big(500)), -8000);
  expect(luck).toMatchObject({ isAboveMean: false, isExact: true });
  expect(luck.chance).toBeCloseTo(0.013170320544, 12);
  expect(luck.mean).toBeCloseTo(-20_000 / 36, 9);
  expect(luck.deviation).toBeCloseTo(500 * Math.sqrt(40 * (1 - 1 / 36 ** 2)), 9);
});

test("above the mean it is the chance of a net this good or better, even for a loss", () => {
  const luck = luckOf(times(100, big(100)), -200);
  expect(luck.isAboveMean).toBe(true);
  expect(luck.chance).toBeCloseTo(sum(binomial(100, 105 / 216).slice(49)), 12);
});

test("a net at the mean is not above it", () => {
  const fair = { nets: [100, 0, -100], chances: [0.3, 0.4, 0.1 + 0.2] };
  expect(luckOf([fair], 0)).toMatchObject({ isAboveMean: false, chance: expect.closeTo(0.7, 12) });
});

test("no rounds, or rounds that can end one way only, are certain", () => {
  expect(luckOf([], 0)).toMatchObject({ chance: 1, isExact: true, deviation: 0 });
  expect(luckOf(times(5, { nets: [-100], chances: [1] }), -500)).toMatchObject({ chance: 1, isExact: true });
});

test("it agrees with a walk through every way that a short game can go", () => {
  const outcome = fc.tuple(fc.integer({ min: -500, max: 500 }), fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(fc.array(fc.array(outcome, { minLength: 1, maxLength: 4 }), { maxLength: 5 }), (game) => {
      const rounds = game.map((outcomes) => ({
        nets: outcomes.map(([net]) => net),
        chances: outcomes.map(([, weight]) => weight / sum(outcomes.map((each) => each[1]))),
      }));
      const ways = rounds.reduce(
        (before, { nets, chances }) =>
          before.flatMap(([total, chance]) => nets.map((net, at) => [total + net, chance * chances[at]])),
        [[0, 1]],
      );
      const [net] = ways[ways.length >> 1];
      const isGood = net > sum(ways.map(([total, chance]) => total * chance)) + 1e-9;
      const counted = ways.filter(([total]) => (isGood ? total >= net : total <= net));
      expect(luckOf(rounds, net).chance).toBeCloseTo(sum(counted.map(([, chance]) => chance)), 12);
    }),
  );
});

test.each([
  [1_000_000, 27_400],
  [10_000, 230],
  [10_000, 330],
])(
  "%i rounds of Any Triple with %i wins are approximate, and within a hundredth of the truth",
  (count, wins) => {
    const luck = luckOf(times(count, triple(100)), 100 * (31 * wins - count));
    const chances = binomial(count, 1 / 36);
    const truth = sum(wins > count / 36 ? chances.slice(wins) : chances.slice(0, wins + 1));
    expect(luck.isExact).toBe(false);
    expect(Math.abs(luck.chance / truth - 1)).toBeLessThan(0.01);
  },
);

test("one huge bet among many small ones is not smoothed into a bell curve", () => {
  const luck = luckOf(
    [...times(20_000, big(100)), triple(1_000_000)],
    30_000_000 + 100 * (2 * 9700 - 20_000),
  );
  expect(luck.chance).toBeCloseTo(sum(binomial(20_000, 105 / 216).slice(9700)) / 36, 5);
});
