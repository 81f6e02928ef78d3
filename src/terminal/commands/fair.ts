import { existsSync } from "node:fs";
import { FACES, type NamedFace } from "../../dice/faces.js";
import { type DiceTest, type FaceTest, facesIn, testCounts, testThrows } from "../../odds/fair.js";
import { testThrowsFile } from "../../odds/throwsFile/testThrowsFile.js";
import { decodeText } from "../../support/decodeText.js";
import { parseCount, TridiceError } from "../../support/errors.js";
import { grouped, printable, quote } from "../../support/text.js";
import type { CsvCell } from "../../wording/csv.js";
import { DIE_NAMES, fairBlocks } from "../../wording/fair.js";
import { readUpTo } from "../files.js";
import { type Format, output } from "../output.js";
import { readGames } from "../saves/readGames.js";
import { findSave } from "../saves/savedGames.js";
import { layOut } from "../screen/layOut.js";

const MOST_MEGABYTES = 200;
const MOST_OF_A_FACE = 1e12;

/** How the files of Excel and LibreOffice start. */
const WORKBOOK_MARKS: readonly string[] = ["504b0304", "d0cf11e0"];

interface Tested {
  readonly test: DiceTest;
  /** What was counted, for the heading. */
  readonly source: string;
  readonly hasThrows: boolean;
  readonly named?: readonly NamedFace[];
}

function testTallies(text: string): Tested {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.length !== FACES.length) {
    const fault = `--counts takes six tallies, for the faces 1 to 6, and ${quote(text)} has ${words.length}.`;
    throw new TridiceError("bad-option", `${fault} Write them as 8,12,9,11,6,14.`);
  }
  const counts = words.map((word, at) => parseCount(`The tally of ${FACES[at]}s`, word, MOST_OF_A_FACE, 0));
  return { test: testCounts(counts), source: "The tallies", hasThrows: false };
}

/** An unfinished turn's throws count too. A toss is one die, and no throw. */
function testSave(path: string, source: string): Tested {
  const games = readGames([path]).map(({ progress }) => progress);
  const { rules } = games[0].game;
  const throws = games.flatMap((progress) => [
    ...progress.rounds.flatMap((round) => round.throws),
    ...progress.openSteps().flatMap(({ move }) => (move.type === "throw" ? [move.dice] : [])),
  ]);
  const named = rules.kind === "table" ? rules.faces : undefined;
  return { test: testThrows(throws.map(({ faces }) => faces)), source, hasThrows: true, named };
}

function testFile(file: string): Tested {
  const path = existsSync(file) ? file : findSave(file);
  const bytes = readUpTo(path, MOST_MEGABYTES * 1e6 + 1, "bad-save");
  const name = printable(file);
  if (bytes.length > MOST_MEGABYTES * 1e6) {
    throw new TridiceError("too-large", `${name} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  if (WORKBOOK_MARKS.includes(bytes.toString("hex", 0, 4))) {
    throw new TridiceError("bad-option", `${name} is a workbook, not text. Save it as CSV, and give that.`);
  }
  if (decodeText(bytes.subarray(0, 16)).trimStart().startsWith("{")) return testSave(path, name);
  const { test, hasThrows, lines } = testThrowsFile(decodeText(bytes), file);
  return { test, hasThrows, source: `${name}, lines ${lines.map(grouped).join(" to ")}` };
}

function testGiven(file: string | undefined, counts: string | undefined): Tested {
  if (counts === undefined && file !== undefined) return testFile(file);
  if (counts !== undefined && file === undefined) return testTallies(counts);
  throw new TridiceError(
    "bad-option",
    "Give either a file of throws, or six tallies as --counts 8,12,9,11,6,14.",
  );
}

export function fair(file: string | undefined, flags: Format & { readonly counts?: string }): void {
  const { test, source, hasThrows, named } = testGiven(file, flags.counts);
  if (facesIn(test.counts) === 0)
    throw new TridiceError("bad-option", `${source}: there are no throws to test.`);
  const row = (die: string, { counts, chiSquare, pValue }: FaceTest): CsvCell[] => [
    die,
    ...counts,
    chiSquare,
    pValue,
  ];
  output(flags, {
    json: () => test,
    csv: () => [
      ["die", ...FACES, "chiSquare", "pValue"],
      row("all", test),
      ...(test.dice ?? []).map((die, at) => row(DIE_NAMES[at], die)),
    ],
    lines: (screen) => layOut(screen, fairBlocks(test, source, hasThrows, named)),
  });
}
