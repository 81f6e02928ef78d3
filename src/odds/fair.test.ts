import { expect, test } from "vitest";
import { ALL_ROLLS } from "../dice/Dice.js";
import { seededWords } from "../dice/sources.js";
import { findableChance, looksUneven, testCounts, testThrows } from "./fair.js";
import { chiSquareTail, normalTail } from "./tails.js";

const EVERY_ROLL = ALL_ROLLS.map((dice) => dice.faces);

test("the counts 8, 12, 9, 11, 6, 14 are ordinary", () => {
  const result = testCounts([8, 12, 9, 11, 6, 14]);
  expect(result).toMatchObject({ chiSquare: 4.2, pValue: expect.closeTo(0.520994953, 9) });
  expect(looksUneven(result)).toBe(false);
});

test("Rudolf Wolf's white die is far from fair", () => {
  const result = testCounts([3246, 3449, 2897, 2841, 3635, 3932]);
  expect(result.chiSquare).toBeCloseTo(270.9568, 4);
  expect(result.pValue * 1e56).toBeCloseTo(1.7436, 4);
  expect(looksUneven(result)).toBe(true);
});

// The critical values in any table of chi-square with five degrees of freedom.
test.each([
  [0, 1],
  [1.1455, 0.95],
  [11.0705, 0.05],
  [15.0863, 0.01],
  [20.515, 0.001],
])("a chi-square of %d has a p-value of %d", (chiSquare, pValue) => {
  expect(chiSquareTail(chiSquare) / pValue).toBeCloseTo(1, 4);
});

// From the C library's erfc.
test.each([
  [-1, 0.8413447460685429],
  [0, 0.5],
  [1, 0.15865525393145707],
  [2.999, 0.0013543365337271066],
  [3, 0.0013498980316300957],
  [6, 9.865876450377012e-10],
  [30, 4.906713927148764e-198],
])("the normal tail beyond %d", (z, tail) => {
  expect(normalTail(z) / tail).toBeCloseTo(1, 11);
});

test("fewer than 30 faces never look uneven", () => {
  expect(looksUneven(testCounts([29, 0, 0, 0, 0, 0]))).toBe(false);
  expect(looksUneven(testCounts([30, 0, 0, 0, 0, 0]))).toBe(true);
  expect(looksUneven(testThrows([]))).toBe(false);
});

test("each die is tested, so two whose faults cancel are still found", () => {
  const extra = [1, 2, 3].flatMap((low) =>
    [1, 2, 3, 4, 5, 6].flatMap((middle) => Array(8).fill([low, middle, low + 3])),
  );
  const result = testThrows([...EVERY_ROLL, ...extra]);
  expect(result.dice.map(({ counts }) => counts)).toEqual([
    [84, 84, 84, 36, 36, 36],
    [60, 60, 60, 60, 60, 60],
    [36, 36, 36, 84, 84, 84],
  ]);
  expect([result.pValue, looksUneven(result)]).toEqual([1, true]);
});

test("sorted throws, rising or falling, and even with a slip, have no dice to tell apart", () => {
  const rising = ALL_ROLLS.map((dice) => dice.sorted());
  for (const throws of [rising, rising.map((faces) => faces.toReversed()), [...rising, [2, 1, 3]]]) {
    expect(testThrows(throws)).not.toHaveProperty("dice");
    expect(looksUneven(testThrows(throws))).toBe(false);
  }
});

test("a face with the findable chance is found about four times in five", () => {
  const [faces, trials] = [3000, 500];
  const nextWord = seededWords("power");
  const chance = findableChance(faces);
  let found = 0;
  for (let trial = 0; trial < trials; trial++) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let face = 0; face < faces; face++) {
      const draw = nextWord() / 2 ** 32;
      counts[Math.min(5, Math.floor((5 * draw) / (1 - chance)))]++;
    }
    if (looksUneven(testCounts(counts))) found++;
  }
  expect(Math.abs(found / trials - 0.8)).toBeLessThan(0.06);
});
