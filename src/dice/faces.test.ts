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

const NAMED = [
  { name: "cá", also: ["fish"] },
  { name: "Đào" },
  { name: "red" },
  { name: "red fish" },
  { name: "が" },
  { name: "か" },
];

test.each([
  ["cá ca CÁ", [1, 1, 1]],
  ["fish-dao-2", [1, 2, 2]],
  ["red fish red red-fish", [4, 3, 4]],
  ["red, fish; 12", [3, 1, 1, 2]],
  ["か、が", [6, 5]],
])("on picture dice, %j is %j", (text, faces) => {
  expect(parseFaces(text, NAMED)).toEqual(faces);
});

test("on picture dice, a slip is offered the nearest name", () => {
  expect(() => parseFaces("ca rde", NAMED)).toThrow('"rde" is not a face. Did you mean "red"?');
  expect(() => parseFaces("ca 7", NAMED)).toThrow("faces are 1 to 6");
});
