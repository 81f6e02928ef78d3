import { expect, test, vi } from "vitest";
import { facesFromWords, scriptedSource, secureSource, seededSource } from "./sources.js";

const draw = (source, count) => Array.from({ length: count }, () => source.nextFace()).join("");
const fromWords = (...words) => facesFromWords(() => words.shift());

// From a separate program, in Python, of SplitMix64 and xoroshiro128+. Saved games depend on them.
test.each([
  ["0", "231451345246445226611626461123"],
  ["1", "363425365145151662225353561324"],
  ["tridice", "625254652515414555124143464135"],
  ["café", "525652321524214533642344261421"],
  ["🎲", "545423464325532145113465513246"],
  ["", "136435424324255636116144456536"],
])("the seed %j gives its pinned faces", (seed, faces) => {
  expect(draw(seededSource(seed), 30)).toBe(faces);
});

test("a seed is the same as a number or as text, however its accents are encoded", () => {
  expect(draw(seededSource(0), 30)).toBe(draw(seededSource("0"), 30));
  expect(draw(seededSource("cafe\u0301"), 30)).toBe(draw(seededSource("caf\u00e9"), 30));
});

test("seeds 1 to 2,000 spread their opening throws evenly", () => {
  const counts = new Map();
  for (let seed = 1; seed <= 2000; seed++) {
    const opening = draw(seededSource(seed), 3);
    counts.set(opening, (counts.get(opening) ?? 0) + 1);
  }
  const even = 2000 / 216;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + count ** 2 / even, -2000);
  // The middle 99.8% of chi-square with 215 degrees of freedom.
  expect(chiSquare).toBeGreaterThan(156);
  expect(chiSquare).toBeLessThan(285);
});

test.each([1, 2, 3, 4, 5, 6])("face %i owns exactly 715,827,882 of the 32-bit words", (face) => {
  const share = 715_827_882;
  expect(draw(fromWords((face - 1) * share, face * share - 1), 2)).toBe(`${face}${face}`);
});

test("the four words left over are drawn again, signed or not, so there is no modulo bias", () => {
  expect(fromWords(2 ** 32 - 4, 2 ** 32 - 3, -2, -1, 715_827_882).nextFace()).toBe(2);
});

test("unseeded dice come from the secure source, and differ between games", () => {
  const secure = vi.spyOn(crypto, "getRandomValues");
  expect(draw(secureSource(), 40)).not.toBe(draw(secureSource(), 40));
  expect(secure).toHaveBeenCalled();
  secure.mockRestore();
});

test("given faces come in order and then run out", () => {
  const source = scriptedSource([3, 1]);
  expect(draw(source, 2)).toBe("31");
  expect(() => source.nextFace()).toThrow(expect.objectContaining({ code: "dice-ran-out" }));
});

test("a bad face among the given ones is refused before any is used", () => {
  expect(() => scriptedSource([1, 2, 7])).toThrow("7 is not a face");
});
