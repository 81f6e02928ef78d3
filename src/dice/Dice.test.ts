import { expect, test } from "vitest";
import { ALL_ROLLS, Dice, Die } from "./Dice.js";
import { scriptedSource } from "./sources.js";

test("a throw keeps its faces in the order they fell", () => {
  const dice = new Dice(5, 2, 3);
  expect(dice.sorted()).toEqual([2, 3, 5]);
  expect([dice.getFirst(), dice.getSecond(), dice.getThird()]).toEqual([5, 2, 3]);
  expect(String(dice)).toBe("5-2-3");
});

test("a throw adds and counts its faces", () => {
  const dice = new Dice(3, 2, 3);
  expect(dice.addValues()).toBe(8);
  expect([1, 2, 3].map((face) => dice.countValues(face))).toEqual([0, 1, 2]);
});

test.each([0, 7, -1, 2.5, NaN, "3", undefined])("%s is refused as a face wherever one is given", (face) => {
  expect(() => new Dice(face, 1, 1)).toThrow(RangeError);
  expect(() => new Dice(1, face, 1)).toThrow(RangeError);
  expect(() => new Dice(1, 1, face)).toThrow(String(face));
  expect(() => new Dice(1, 1, 1).countValues(face)).toThrow(RangeError);
  expect(() => new Die({ nextFace: () => face }).roll()).toThrow(RangeError);
});

test("a throw cannot be changed", () => {
  const dice = new Dice(1, 2, 3);
  expect(() => Object.assign(dice.faces, [6])).toThrow(TypeError);
  expect(() => Object.assign(dice, { faces: [6, 6, 6] })).toThrow(TypeError);
});

test("random throws show every face on every die", () => {
  const throws = Array.from({ length: 500 }, () => new Dice());
  for (const at of [0, 1, 2]) expect(new Set(throws.map((dice) => dice.faces[at])).size).toBe(6);
});

test("a die handed in gives the faces in order", () => {
  expect(Dice.thrownWith(new Die(scriptedSource([6, 1, 4]))).faces).toEqual([6, 1, 4]);
});

test("the 216 rolls are all different and run from 1-1-1 to 6-6-6", () => {
  const rolls = ALL_ROLLS.map(String);
  expect(new Set(rolls).size).toBe(216);
  expect(rolls).toEqual(rolls.toSorted());
});
