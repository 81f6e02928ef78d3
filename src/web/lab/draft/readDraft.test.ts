import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generatedRankedDuels, generatedTables } from "../../../../test/support/ruleSets.js";
import { BUILT_IN, builtInRules } from "../../../games/builtIn.js";
import { labelOf } from "../../../games/table/spots.js";
import { duelOdds, scoresByRoll } from "../../../odds/duelOdds.js";
import { defineRules } from "../../../rulesFile/readRules.js";
import { parseRules } from "../../../rulesFile/yaml.js";
import { draftOf } from "./conversion.js";
import { nameFromLabel, weightsInText } from "./Draft.js";
import { readDraft } from "./readDraft.js";

const EXAMPLES = readdirSync("examples")
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => ({ id: name, rules: parseRules(readFileSync(`examples/${name}`)) }));

test.each([...BUILT_IN, ...EXAMPLES])("$id comes back from the form as it went in", ({ rules }) => {
  expect(readDraft(draftOf(rules)).rules).toEqual(rules);
});

test("any table comes back from the form, but for labels that say only what the name does", () => {
  const labelled = (rules) => ({
    ...rules,
    bets: rules.bets.map((bet) => ({ ...bet, label: labelOf(bet) })),
  });
  fc.assert(
    fc.property(generatedTables, (rules) => {
      expect(labelled(readDraft(draftOf(rules)).rules)).toEqual(labelled(rules));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("any duel comes back from the form scoring and paying as it did", () => {
  const playOf = (rules) => [scoresByRoll(rules), duelOdds(rules)];
  fc.assert(
    fc.property(generatedRankedDuels, (rules) => {
      expect(playOf(readDraft(draftOf(rules)).rules)).toEqual(playOf(rules));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ["Any Triple", "any-triple"],
  ["  Bầu cua! ", "bầu-cua"],
  ["13", "bet-13"],
  ["♠", "bet"],
  [`${"a".repeat(39)} b`, "a".repeat(39)],
])("the label %j gives the name %j", (label, name) => {
  expect(nameFromLabel(label)).toBe(name);
});

test("a fault in a hand leads to its field", () => {
  const draft = draftOf(builtInRules("chinchirorin"));
  const withHand = (index, changes) =>
    readDraft({ ...draft, hands: draft.hands.with(index, { ...draft.hands[index], ...changes }) }).fault;
  expect(withHand(3, { pays: "1.5" })).toEqual({
    path: ["hands", 3, "pays"],
    text: expect.stringMatching(/^Point 6, Pays is a whole multiple/),
  });
  expect(withHand(1, { rolls: [] })).toEqual({
    path: ["hands", 1, "rolls"],
    text: "Three alike has no throws yet. Pick one or more.",
    isNextStep: true,
  });
  expect(withHand(1, { rolls: ["1-1-1"] })).toEqual({
    path: ["hands", 1],
    text: expect.stringMatching(/^Three alike: No throw can reach/),
  });
});

test("a fault that mentions other keys calls them by their labels", () => {
  const [table, duel] = ["chuck-a-luck", "duel"].map((id) => draftOf(builtInRules(id)));
  expect(readDraft({ ...table, minBet: "5", maxBet: "2" }).fault.text).toBe(
    "Minimum bet ($5) is above Maximum bet ($2), so no bet is possible.",
  );
  expect(readDraft({ ...duel, tries: "unlimited", rerolls: true }).fault.text).toMatch(
    /^Rerolls cannot go with .* Give Tries a turn a number\.$/,
  );
});

test("typed text that looks like a key is quoted as it was typed", () => {
  const draft = draftOf(builtInRules("duel"));
  expect(readDraft({ ...draft, tries: "maxbet" }).fault.text).toMatch(/^Tries a turn is .*"maxbet"/);
});

test.each(["0", "-1", "1.5", "heavy", "3,246", "1/6", "1 2", "17%", ""])(
  "a weight of %j is a fault at its own field",
  (text) => {
    const draft = draftOf(builtInRules("duel"));
    for (const [dice, die] of [
      ["alike", 0],
      ["each", 2],
    ]) {
      const weights = draft.weights.with(die, draft.weights[die].with(3, text));
      expect(readDraft({ ...draft, dice, weights }).fault.path).toEqual(["weights", die, 3]);
    }
  },
);

test("weights come back from the form as they went in", () => {
  const heavySix = [1, 1, 1, 1, 1, 2];
  for (const weights of [heavySix, [heavySix, [6, 5, 4, 3, 2, 1], heavySix]]) {
    const rules = defineRules({ extends: "sic-bo", weights });
    expect(readDraft(draftOf(rules)).rules).toEqual(rules);
  }
});

const WOLF = ["3246", "3449", "2897", "2841", "3635", "3932"];
const THREE_DICE = ["1 2 3 4 5 6", "7 8 9 10 11 12", "13 14 15 16 17 18"].map((die) => die.split(" "));

test.each([
  ["a rules file's line", `weights: [${WOLF.join(", ")}]`, [WOLF]],
  ["an option", `--weights ${WOLF.join(",")}`, [WOLF]],
  ["a column with thousands marked", "3,246\r\n3,449\r\n2,897\r\n2,841\r\n3,635\r\n3,932\r\n", [WOLF]],
  ["a column under its heading", `Count\n${WOLF.join("\n")}`, [WOLF]],
  ["three-digit counts", "101,102,103,104,105,106", [["101", "102", "103", "104", "105", "106"]]],
  ["an option for three dice", THREE_DICE.join("/"), THREE_DICE],
  ["a row for each die", THREE_DICE.map((die) => die.join("\t")).join("\n"), THREE_DICE],
  ["a column for each die", "1\t7\t13\n2\t8\t14\n3\t9\t15\n4\t10\t16\n5\t11\t17\n6\t12\t18\n", THREE_DICE],
  ["one number", "3246", undefined],
  ["five numbers", "1 2 3 4 5", undefined],
])("pasted weights are read from %s", (_, text, lists) => {
  expect(weightsInText(text)).toEqual(lists);
});
