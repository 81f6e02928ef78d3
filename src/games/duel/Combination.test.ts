import { expect, test } from "vitest";
import { expectedScore, ROLLS } from "../../../test/support/ruleSets.js";
import { Combination } from "./Combination.js";

const ALL = ROLLS.map((faces) => new Combination(...faces));

test.each([
  [[2, 2, 3], "pair", 3],
  [[1, 1, 6], "pair", 2],
  [[1, 1, 2], "pair", 2],
  [[6, 6, 1], "pair", 1],
  [[3, 3, 6], "pair", 6],
  [[6, 4, 5], "top", 13],
  [[1, 1, 1], "three-of-a-kind", 7],
  [[3, 1, 2], "ground", 0],
  [[2, 3, 4], "no-score", undefined],
])("%j is %s and scores %s", (faces, kind, score) => {
  const thrown = new Combination(...faces);
  expect([thrown.kind, thrown.getScore(), thrown.isScoring()]).toEqual([kind, score, kind !== "no-score"]);
});

test.each(["lesser", "odd-die"])("all 216 rolls score as written out when pairScore is %s", (pairScore) => {
  const scores = ROLLS.map((faces) => new Combination(...faces, pairScore).getScore());
  expect(scores).toEqual(ROLLS.map((faces) => expectedScore(faces, pairScore)));
});

test("each score has its number of ways in 216", () => {
  const ways = (score) => ALL.filter((thrown) => thrown.getScore() === score).length;
  expect(Array.from({ length: 14 }, (_, score) => ways(score))).toEqual([
    6, 15, 27, 12, 18, 9, 9, 1, 1, 1, 1, 1, 1, 6,
  ]);
  expect(ways(undefined)).toBe(108);
});

test("all pairs of throws compare by score alone, with no score below ground", () => {
  const scores = ROLLS.map((faces) => expectedScore(faces) ?? -1);
  const compared = ALL.map((one) => ALL.map((other) => Math.sign(one.compareTo(other))).join());
  expect(compared).toEqual(scores.map((one) => scores.map((other) => Math.sign(one - other)).join()));
});

test("a face outside 1 to 6 is refused", () => {
  expect(() => new Combination(1, 2, 7)).toThrow(RangeError);
});

test("a rule set's own hands score by their place from the bottom, and the first that holds a throw counts", () => {
  const hands = [
    {
      rolls: [
        [1, 1, 6],
        [3, 4, 5],
      ],
    },
    { point: 6 },
    { rolls: [[1, 3, 5]] },
  ];
  const scored = (...faces) => {
    const thrown = new Combination(...faces, { hands });
    return [thrown.getScore(), thrown.kind, thrown.getHand()];
  };
  expect(scored(6, 1, 1)).toEqual([2, "pair", hands[0]]);
  expect(scored(5, 4, 3)).toEqual([2, "top", hands[0]]);
  expect(scored(2, 6, 2)).toEqual([1, "pair", hands[1]]);
  expect(scored(1, 3, 5)).toEqual([0, "ground", hands[2]]);
  expect(scored(6, 6, 6)).toEqual([undefined, "no-score", undefined]);
});

test("rules made by hand are checked, and their rolls count in any order", () => {
  expect(new Combination(1, 3, 5, { hands: [{ rolls: [[5, 3, 1]] }] }).getScore()).toBe(0);
  expect(() => new Combination(1, 1, 2, { hands: [{ point: 7 }] })).toThrow("faces are 1 to 6");
  expect(() => new Combination(1, 1, 2, "odd")).toThrow('Did you mean "odd-die"');
});

test("a combination reads as text and as JSON", () => {
  const [pair, miss] = [new Combination(2, 2, 3), new Combination(1, 3, 5)];
  expect([String(pair), String(miss)]).toEqual(["2-2-3 (score 3)", "1-3-5 (no score)"]);
  expect(JSON.parse(JSON.stringify([pair, miss]))).toMatchObject([
    { dice: { faces: [2, 2, 3] }, kind: "pair", score: 3 },
    { score: null },
  ]);
});
