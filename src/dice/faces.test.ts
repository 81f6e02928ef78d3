import { expect, test } from "vitest";
import { parseFaces } from "./faces.js";

test.each(["3 3 2", "332", "3-3-2", "3,3,2", "3/3/2", " 3  3 2\r", "３３２"])(
  "%j is the throw 3-3-2",
  (text) => {
    expect(parseFaces(text)).toEqual([3, 3, 2]);
  },
);

test("several throws are read in order", () => {
  expect(parseFaces("3 3 2, 4 5 6")).toEqual([3, 3, 2, 4, 5, 6]);
});

test.each(["3 3 7", "330", "3 3 x", "3 -3 2", "3.5 1 1"])("%j is refused", (text) => {
  expect(() => parseFaces(text)).toThrow("faces are 1 to 6");
});
