import { AnswerSheet, type Mark, marksFor, quizFor } from "../../check/marks.js";
import { TridiceError } from "../../support/errors.js";
import { counted, grouped, printable, quote } from "../../support/text.js";
import { askProgram } from "../askProgram.js";
import { type GameFlags, loadGame } from "../loadGame.js";
import { type Format, output } from "../output.js";
import type { Screen } from "../screen/Screen.js";

const MOST_SECONDS = 3600;
const INDENT = "      ";
const ERRORS_HEADING = "The last lines on its standard error:";

function parseSeconds(text: string): number {
  const seconds = Number(/^(\d*[.,]?\d+) ?s?$/.exec(text.trim())?.[1].replace(",", "."));
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const range = `above 0, up to the limit of ${grouped(MOST_SECONDS)}`;
  throw new TridiceError("bad-option", `--timeout is a number of seconds ${range}, not ${quote(text)}.`);
}

/** A fault is told once, below the tests that it cost. */
function markLines(screen: Screen, { name, passed, output }: Mark, fault: string | undefined): string[] {
  const title = `${passed ? screen.paint("green", "pass") : screen.paint("red", "FAIL")}  ${printable(name)}`;
  if (passed) return [title];
  if (output === fault) return [`${title}  ${screen.paint("dim", "(see below)")}`];
  return [title, ...output.split("\n").flatMap((text) => screen.paragraph(text, undefined, INDENT))];
}

export async function check(
  game: string,
  command: readonly string[],
  flags: Format & GameFlags & { readonly timeout: string },
): Promise<void> {
  const seconds = parseSeconds(flags.timeout);
  const rules = await loadGame(game, flags);
  const quiz = quizFor(rules);
  const sheet = new AnswerSheet(quiz);
  const { questions } = quiz;
  const { badEnding, errors } = await askProgram({
    command,
    questions,
    seconds,
    onLine: (line) => sheet.take(line),
  });
  const fault = sheet.faultAfter(badEnding);
  const marks = marksFor(quiz, sheet.answers, fault);
  const score = marks.filter(({ passed }) => passed).length;
  const errorLines = errors.length === 0 ? [] : [ERRORS_HEADING, ...errors.map((line) => `  ${line}`)];

  process.exitCode = score === marks.length ? 0 : 1;
  output(flags, {
    json: () => ({
      score,
      output: fault && [fault.cause, ...errorLines].join("\n"),
      tests: marks.map(({ name, passed, output }) => ({
        name,
        status: passed ? "passed" : "failed",
        score: Number(passed),
        max_score: 1,
        output,
      })),
    }),
    csv: () => [
      ["name", "score", "output"],
      ...marks.map(({ name, passed, output }) => [name, Number(passed), output.replaceAll("\n", " ")]),
    ],
    lines: (screen) => [
      ...screen.paragraph(
        `${printable(rules.name)}: ${score} of ${counted(marks.length, "test")} passed`,
        "bold",
      ),
      "",
      ...marks.flatMap((mark) => markLines(screen, mark, fault?.cause)),
      ...(fault ? ["", ...screen.paragraph(fault.cause, "yellow"), ...errorLines] : []),
    ],
  });
}
