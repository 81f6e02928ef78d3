import { expect, test } from "vitest";
import { capitalised, counted, grouped, listOf } from "./phrases.js";

test("a list takes commas and one conjunction", () => {
  expect(listOf([], "or")).toBe("");
  expect(listOf(["a"], "or")).toBe("a");
  expect(listOf([1, 2, 3], "and")).toBe("1, 2 and 3");
});

test.each([
  [999, "999"],
  [1000, "1,000"],
  [-123456, "-123,456"],
  [1234567.5, "1,234,567.5"],
  [1.2345, "1.2345"],
])("%d is grouped as %s", (number, text) => {
  expect(grouped(number)).toBe(text);
});

test("only one of a thing is singular", () => {
  expect([0, 1, 2000].map((count) => counted(count, "round"))).toEqual([
    "0 rounds",
    "1 round",
    "2,000 rounds",
  ]);
});

test("only the first letter is capitalised", () => {
  expect(capitalised("any triple")).toBe("Any triple");
});
