import { expect, test } from "vitest";
import { printable, quote } from "./printable.js";

test("accents, CJK, emoji and markup are shown as typed", () => {
  expect(printable("Zoë 王 👩‍👧 <b>")).toBe("Zoë 王 👩‍👧 <b>");
});

test("escape codes, line breaks and direction marks are spelled out", () => {
  expect(printable("\x1b[2J\n\x9b\u202e")).toBe("\\x1b[2J\\x0a\\x9b\\u202e");
});

test("text is quoted and a number is not", () => {
  expect([quote("7"), quote(7), quote(undefined)]).toEqual(['"7"', "7", "undefined"]);
});

test("a long value is cut between characters", () => {
  expect(quote("🎲".repeat(1000))).toBe(`"${"🎲".repeat(40)}..."`);
});
