import fc from "fast-check";
import { expect, test } from "vitest";
import { checkStartingPurse, greatestCommonDivisor, sumOfDollars, toCents, toDollars } from "./cents.js";

test("every amount up to the limit keeps its cents through dollars and back", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e15 }), (cents) => toCents(toDollars(cents)) === cents),
    { numRuns: 5000 },
  );
});

test("a rounding error is forgiven but a part of a cent is not", () => {
  expect(toCents(0.1 + 0.2)).toBe(30);
  expect(() => toCents(0.305)).toThrow("0.305 is not a whole number of cents");
});

test("minus zero is zero", () => {
  expect(toCents(-0)).toBe(0);
});

test("gains and losses add up exactly", () => {
  expect(sumOfDollars([0.1, 0.2, -0.3])).toBe(0);
  expect([[0.1, 0.2], [1.1, -3.3], [], [-0.01]].map(sumOfDollars)).toEqual([0.3, -2.2, 0, -0.01]);
});

test("a game starts with more than nothing and at most a billion", () => {
  expect([0.01, 1e9].map(checkStartingPurse)).toEqual([0.01, 1e9]);
  expect(() => checkStartingPurse(0)).toThrow("above 0");
  expect(() => checkStartingPurse(1e9 + 1)).toThrow("1,000,000,000");
});

test("a common divisor is positive whatever the signs", () => {
  expect([greatestCommonDivisor(12, -18), greatestCommonDivisor(0, 5)]).toEqual([6, 5]);
});
