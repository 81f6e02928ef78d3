import { expect, test } from "vitest";
import { AnswerSheet, marksFor } from "./marks.js";

/** Two tests of two questions each, whose right answers are all 1. */
const diagnose = (answers) => (answers.every((answer) => answer === 1) ? undefined : "Not 1.");
const QUIZ = {
  questions: ["a", "b", "c", "d"],
  answerForm: "a number",
  tests: [0, 2].map((from) => ({ name: `from ${from}`, from, to: from + 2, diagnose })),
};

function sheetOf(lines) {
  const sheet = new AnswerSheet(QUIZ);
  for (const line of lines) sheet.take(line);
  return sheet;
}

function outputsOf(lines, badEnding) {
  const sheet = sheetOf(lines);
  return marksFor(QUIZ, sheet.answers, sheet.faultAfter(badEnding)).map(
    ({ passed, output }) => passed || output,
  );
}

test.each([
  ["\uFEFF5\r", 5],
  ["-0.0", -0],
  ["1.0E1", 10],
  ["2,77", 2.77],
  [" +.5 ", 0.5],
  ["−5", -5],
  ["None", undefined],
  ["null", undefined],
])("%j is the answer %d", (line, answer) => {
  expect(sheetOf([line]).answers).toEqual([answer]);
});

test.each(["$5", "5 5", "0x10", "NaN", "1e999", "1,000.5", "-"])(
  "%j is no answer, and ends the reading",
  (line) => {
    expect(outputsOf(["1", "1", "1", line, "1"])).toEqual([
      true,
      expect.stringContaining(`printed "${line}" where the answer to "d" was due`),
    ]);
  },
);

test("empty lines are passed over", () => {
  expect(outputsOf(["", "1", " ", "1", "1", "1", ""])).toEqual([true, true]);
});

test("with too few lines, wrong answers may be out of step, so they get no diagnosis", () => {
  const tooFew = expect.stringContaining("Too few lines: the program printed 3 lines for 4 questions.");
  expect(outputsOf(["1", "1", "1"])).toEqual([true, tooFew]);
  expect(outputsOf(["1", "2", "1"])).toEqual([tooFew, tooFew]);
});

test("too many lines fail every test", () => {
  const tooMany = expect.stringContaining(
    'printed 5 lines for 4 questions. The first line too many is "Bye"',
  );
  expect(outputsOf(["1", "1", "1", "1", "Bye"])).toEqual([tooMany, tooMany]);
});

test("a crash costs only the tests that it left unanswered", () => {
  expect(outputsOf(["1", "2"], "crashed")).toEqual([
    "Not 1.",
    'The program crashed. It had answered 2 of 4 questions, and the next was "c".',
  ]);
  expect(outputsOf(["1", "1", "1", "1"], "crashed")).toEqual([true, true]);
});
