import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ROLLS } from "../../test/support/ruleSets.js";
import { TridiceError } from "../support/TridiceError.js";
import { formatRules } from "./formatRules.js";
import { parseRules } from "./parseRules.js";
import { defineRules } from "./readRules.js";

const CLEAN = `name: Fête
kind: table
currency: €
maxBet: 25
bets:
  field: { when: total, totals: [3-7, 13-18], triplesLose: true, pays: 1 }
  triple: { when: any-triple, pays: 30 }
`;
const JSON_FORM = JSON.stringify(parse(CLEAN), null, 2);
const utf16 = (text) => Buffer.from(text, "utf16le");
const withBet = (bet) => `kind: table\nbets:\n  ${bet}\n`;

describe("a file reads the same as the clean one", () => {
  test.each([
    ["with a BOM", Buffer.from(`\ufeff${CLEAN}`)],
    ["with a BOM left in its text", `\ufeff${CLEAN}`],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["in UTF-16 from Notepad", utf16(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`)],
    ["in big-endian UTF-16", utf16(`\ufeff${CLEAN}`).swap16()],
    ["in UTF-16 with no BOM", utf16(CLEAN)],
    ["in Windows-1252", Buffer.from(CLEAN.replace("€", "\x80").replace("3-7", "3\x967"), "latin1")],
    ["in capitals", CLEAN.toUpperCase().replace("FÊTE", "Fête")],
    ["with max_bet", CLEAN.replace("maxBet", "max_bet").replace("any-triple", "Any Triple")],
    ["with a number in quotes", CLEAN.replace("25", '"25"')],
    ["with curly quotes", CLEAN.replace("25", "“25”")],
    ["with a dollar sign", CLEAN.replace("25", "$25")],
    ["with an en dash", CLEAN.replace("3-7", "3–7")],
    ["with yes for true", CLEAN.replace("true", "yes")],
    ["with no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
    ["with full-width letters", CLEAN.replace("table", "ｔａｂｌｅ")],
    ["inside a Markdown fence", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ["between lines of dashes", `---\n${CLEAN}---\n`],
    ["as JSON", JSON_FORM],
    [
      "as fenced JSON with comments",
      `\`\`\`json\n// Ours\n${JSON_FORM.replace("25,", "25, /* cap */")}\n\`\`\``,
    ],
  ])("%s", (_, file) => {
    expect(parseRules(file)).toStrictEqual(parseRules(CLEAN));
  });
});

describe("a refusal gives the file, line, column and cause", () => {
  test.each([
    ["kind: duel\ntrys: 3", "2:1", 'Did you mean "tries"'],
    ["knid: duel", "1:1", 'Did you mean "kind"'],
    ["purse: 5", "1:1", 'Rules need "kind: table"'],
    ["extends: chuckaluk", "1:10", 'Did you mean "chuck-a-luck"'],
    ["extends: sic-bo\nkind: duel", "2:7", "is a table, not a duel"],
    ["kind: duel\npurse: 1.000", "2:8", "ambiguous"],
    ["kind: duel\npurse: 1e2", "2:8", "not an amount"],
    ["kind: duel\npurse: 2.50", "2:8", "whole dollars"],
    ["kind: duel\ncomputerPurse: unlimited", "2:16", "not an amount"],
    ["kind: duel\nrerolls: maybe", "2:10", "true or false"],
    ["extends: cee-lo\nrerolls: true", "2:10", "cannot go with unlimited"],
    ["kind: duel\ncurrency: 12", "2:11", "a symbol"],
    ["kind: duel\nmaxBet: 5\nmax_bet: 6", "3:1", "defined twice"],
    ["kind: duel\ntries:3\npurse: 5", "2:1", "a space after the colon"],
    ["kind: duel\n---\nkind: table", "2:1", "one rule set"],
    ["kind: duel\nname: *other", "2:7", "No anchor"],
    ["extends: sic-bo\nminBet: 10\nmaxBet: 5", "2:9", "minBet ($10) is above maxBet ($5)"],
    ["extends: chuck-a-luck\nbets:\n  feild: null", "3:3", 'Did you mean "field"'],
    ["kind: table", "1:1", "at least one bet"],
    ["kind: table\nbets:\n\tbig: { when: any-triple, pays: 1 }", "3:1", "indented with a tab"],
    [withBet("x: { when: total, totals: 19, pays: 1 }"), "3:29", "cannot total 19"],
    [withBet("x: { when: total, totals: 9-4, pays: 1 }"), "3:29", "Write 4-9"],
    [withBet("x: { when: total, totals: 3, 4, pays: 1 }"), "3:32", "needs quotes or [ ]"],
    [withBet("x: { when: any-triple, pays: -30 }"), "3:32", "negative"],
    [withBet("x: { when:any-triple, pays: 30 }"), "3:8", "a space after the colon"],
    [withBet("x: { pays: 30 }"), "3:3", 'needs "when"'],
    [withBet("x: { when: face, pays: [lose, lose, lose] }"), "3:3", "loses on every throw"],
    [withBet("x: { when: rolls, rolls: [1, 2, 3], pays: 1 }"), "3:29", "three faces"],
    [withBet("and-more: { when: any-triple, pays: 1 }"), "3:3", 'cannot start with "and"'],
    [
      withBet("x: { when: any-triple, pays: 1 }\n  X: { when: any-triple, pays: 2 }"),
      "4:3",
      "defined twice. The first is at fair.yaml:3:3",
    ],
  ])("%j at %s", (file, place, cause) => {
    expect(() => parseRules(file, "fair.yaml")).toThrow(new RegExp(`^fair.yaml:${place}: `));
    expect(() => parseRules(file, "fair.yaml")).toThrow(cause);
  });
});

describe("a file that cannot be rules is refused", () => {
  const doubling = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
  const wide = (item) => `[${Array(400).fill(item)}]`;
  test.each([
    ["empty", new Uint8Array(), "is empty"],
    ["only comments", "# nothing\n", "is empty"],
    ["past the size limit", "#".repeat(256_001), "256,000 bytes"],
    ["with deep brackets", "[".repeat(120_000) + "]".repeat(120_000), "nested too deeply"],
    ["with deep lists", "- ".repeat(120_000), "nested too deeply"],
    ["with aliases that double", `a0: &a0 x\n${doubling.join("\n")}`, "aliases"],
    ["with wide aliases", `a: &a ${wide(1)}\nb: ${wide("*a")}`, "aliases"],
    ["with many aliases of a long text", `a: &a ${"x".repeat(9000)}\nb: ${wide("*a")}`, "aliases"],
    ["with an alias inside itself", "a: &a [*a]", "aliases"],
    ["with an endless string", `{"${'\\"'.repeat(120_000)}`, "A closing } is missing"],
  ])("%s", (_, file, cause) => {
    expect(() => parseRules(file)).toThrow(cause);
  });

  test("as data that holds itself", () => {
    const data = { kind: "table" };
    data.bets = data;
    expect(() => defineRules(data)).toThrow("nested too deeply");
  });

  test("and no damage gives anything but rules or a refusal", () => {
    const scrap = fc.string({ unit: fc.constantFrom(..."{}[]:,-&*!?|>'\"#%\n\t 019x\0"), maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(CLEAN.length), fc.nat(9), scrap, (at, cut, added) => {
        try {
          parseRules(CLEAN.slice(0, at) + added + CLEAN.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(TridiceError);
        }
      }),
      { numRuns: 1000 },
    );
  });
});

test("an extending file replaces bets whole and in place, takes off null ones and adds new ones last", () => {
  const rules = parseRules(`extends: chuck-a-luck
bets:
  Lucky: { when: total, totals: 7, pays: 12 }
  triple: { when: any-triple, pays: 33 }
  big: null`);
  expect(rules.bets.map(({ name }) => name)).toEqual(["single", "triple", "small", "field", "lucky"]);
  expect(rules.bets[1]).toStrictEqual({ name: "triple", when: "any-triple", pays: { win: 33, stake: 1 } });
});

test("bets may share keys through anchors and merges", () => {
  const { bets } = parseRules(
    withBet("a: &a { when: total, totals: 7, pays: 12 }\n  b: { <<: *a, totals: 14 }"),
  );
  expect(bets[1]).toEqual({ ...bets[0], name: "b", totals: [14] });
});

test("a tag is never run, and escape codes in a name stay text", () => {
  expect(parseRules('kind: duel\nname: !!js/function "f(\\e[2J)"').name).toBe("f(\\x1b[2J)");
});

test("the largest table is within the size limit when printed", () => {
  const bet = {
    when: "rolls",
    rolls: ROLLS.filter(([a, b, c]) => a <= b && b <= c),
    pays: 1,
    label: "🎲".repeat(100),
  };
  const bets = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`b${at}`, bet]));
  expect(parseRules(Buffer.from(formatRules(defineRules({ kind: "table", bets })))).bets).toHaveLength(200);
});

describe("the first version of the format still opens", () => {
  const fixture = (name) => parseRules(readFileSync(`test/fixtures/rules/${name}`));
  const to = (win, stake = 1) => ({ win, stake });

  test("a table", () => {
    expect(fixture("version-1-table.yaml")).toEqual({
      kind: "table",
      name: "Frozen table",
      currency: "£",
      purse: 50,
      minBet: 0.5,
      maxBet: 25,
      bets: [
        { name: "double", when: "face", pays: ["lose", to(17, 2), to(30)] },
        { name: "combo", when: "two-faces", pays: to(11, 2) },
        { name: "triple", when: "any-triple", pays: to(33), label: "Any Triple", maxBet: 5 },
        { name: "ends", when: "total", totals: [3, 4, 5, 17], triplesLose: true, pays: to(1) },
        {
          name: "run",
          when: "rolls",
          rolls: [
            [1, 2, 3],
            [4, 5, 6],
          ],
          pays: to(33, 2),
        },
      ],
    });
  });

  test("a duel", () => {
    expect(fixture("version-1-duel.json")).toEqual({
      kind: "duel",
      name: "Frozen duel",
      currency: "$",
      purse: 40,
      computerPurse: 60,
      maxBet: 10,
      tries: 3,
      pairScore: "lesser",
      rerolls: true,
      lead: "computer",
    });
  });
});

test.each([
  ["extends: chuck-a-luck\nmaxBet:25\n", /2:1: .*a space after the colon/],
  ["kind: table\nbets:\n  big: { when: any-triple, pays: 1\n", /A closing \} is missing/],
  [
    "extends: chuck-a-luck\nbets:\n  Any Triple: { when: any-triple, pays: 33 }",
    /3:3: .*label of the bet "triple"/,
  ],
])("the common slip %j is named in plain words", (text, message) => {
  expect(() => parseRules(text)).toThrow(message);
});
