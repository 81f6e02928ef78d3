import fc from "fast-check";
import { expect, test } from "vitest";
import { defineRules } from "../../rulesFile/readRules.js";
import { TridiceError } from "../../support/TridiceError.js";
import { CHUCK_A_LUCK } from "./chuckALuckRules.js";
import { parseBets } from "./parseBets.js";
import { parseWagers, wagersFor } from "./parseWagers.js";
import { TableGame } from "./TableGame.js";

const written = (wagers) => wagers.map(({ spot, stake }) => `${spot}=${stake}`).join(" ");

function read(line, changes = {}) {
  const rules = defineRules({ extends: "chuck-a-luck", ...changes });
  return written(wagersFor(new TableGame({ rules }), parseBets(rules, line)));
}

test.each([
  ["single 3 5", "single:3=5"],
  ["$5 on single 3", "single:3=5"],
  ["single:3=5", "single:3=5"],
  ["5 on single:3", "single:3=5"],
  ["single 3 for 5", "single:3=5"],
  ["BIG 10", "big=10"],
  ["big: 10", "big=10"],
  ["\ufeff big $ 10\r", "big=10"],
  ["10 big", "big=10"],
  ["5 big", "big=5"],
  ["Any Triple 5", "triple=5"],
  ["5 on field", "field=5"],
  ["big 2,50", "big=2.5"],
  ["big 10, field 2.50", "big=10 field=2.5"],
  ["big 10,field 2,50", "big=10 field=2.5"],
  ["big 10; small 2", "big=10 small=2"],
  ["big 10 and small 2", "big=10 small=2"],
  ["big 10, big 5", "big=15"],
  ["big all", "big=100"],
  ["max on big, small 30", "small=30 big=70"],
])("%j is %s", (line, meant) => {
  expect(read(line)).toBe(meant);
});

test.each([
  ["", "There is no bet"],
  ["single 7 5", "faces are 1 to 6"],
  ["feild 5", 'Did you mean "field"'],
  ["5 on feild", 'Did you mean "field"'],
  ["5 on", "names no bet"],
  ["9 5", "from 1 to 5"],
  ["big -1", "negative"],
  ["big 1.000", "ambiguous"],
  ["big 1,000", "$1,000 is more than the $100"],
  ["big 60, small 60", "$120"],
  ["big all, small all", "more than the $100"],
  ["5 on big 10", "two amounts"],
  ["big, 5", "stands alone"],
  ["big +5", "stands alone"],
  ["big 2, 50", "stands alone"],
  ["single 3,5", "needs one face"],
  ["big", "needs an amount, as in big=5"],
  ["single=5", "needs its face"],
])("%j is refused with its reason", (line, reason) => {
  expect(() => read(line)).toThrow(reason);
});

test("two stakes on a spot are checked against maxBet together, and max stops at it", () => {
  expect(() => read("big 10, big 5", { maxBet: 12 })).toThrow("$15 on Big is above its maximum of $12");
  expect(read("big max", { maxBet: 12 })).toBe("big=12");
});

test.each([
  ["1", "single", undefined],
  ["single 3", "single", "single:3"],
  ["5", "field", "field"],
])("%j leaves the rest to be asked for", (line, name, spot) => {
  const [typed] = parseBets(CHUCK_A_LUCK, line);
  expect([typed.bet.name, typed.spot?.name, typed.amount]).toEqual([name, spot, undefined]);
});

test("two faces are taken in either order, and must differ", () => {
  const sicBo = { extends: "sic-bo" };
  expect(read("combo 5 2 1, combo:1-2=3, total 10 4", sicBo)).toBe("combo:2-5=1 combo:1-2=3 total-10=4");
  expect(() => read("combo 2 2 1", sicBo)).toThrow("two different faces");
});

test("a name beats a label, and a shared label is questioned", () => {
  const labelled = (label) => ({ when: "any-triple", pays: 1, label });
  const bets = { a: labelled("Big"), b: labelled("Lucky"), c: labelled("Lucky"), d: labelled(":") };
  expect(read("big 5", { bets })).toBe("big=5");
  expect(() => read("lucky 5", { bets })).toThrow('Say "b" or "c"');
});

test("a spot's name is not taken for a bet that is spelled like it", () => {
  const bets = { "single-6": { when: "total", totals: 18, pays: 200 } };
  expect(read("single:6=5, single-6=2", { bets })).toBe("single:6=5 single-6=2");
});

test("a plan's bets are read without the table's limits", () => {
  expect(written(parseWagers(CHUCK_A_LUCK, "big=4000, single:6=2"))).toBe("big=4000 single:6=2");
});

test("any jumble of words is either bets or a refusal", () => {
  const words = "big single any triple on and for all 1 3 7 2.5 $ , ; = : - +".split(" ");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words)), fc.constantFrom(" ", ""), (typed, gap) => {
      try {
        wagersFor(new TableGame(), parseBets(CHUCK_A_LUCK, typed.join(gap)));
      } catch (error) {
        expect(error).toBeInstanceOf(TridiceError);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["big 10 small 2", "Put a comma between"],
  ["triple 3 5", "Any Triple takes no face"],
  ["5", "A stake needs a spot, as in single:1=5"],
])("the near miss %j is refused for what it is", (line, reason) => {
  expect(() => parseWagers(CHUCK_A_LUCK, line)).toThrow(reason);
});
