import { FACES, type NamedFace, nameOfFace } from "../dice/faces.js";
import {
  type DiceTest,
  type FaceTest,
  FEWEST_FACES,
  facesIn,
  findableChance,
  isUneven,
  looksUneven,
} from "../odds/fair.js";
import { counted, grouped, listOf, printable } from "../support/text.js";
import { type Block, GAP, paragraph, table } from "./blocks.js";
import { decimal, percent } from "./figures.js";
import { chanceText } from "./luck.js";

export const DIE_NAMES: readonly string[] = ["first", "second", "third"];

/** Below this p-value, counts that are not uneven are still worth another look. */
const DOUBTFUL_BELOW = 0.05;

type Pictures = readonly NamedFace[] | undefined;

function pValueText(pValue: number): string {
  if (pValue === 0) return "<1e-300";
  return pValue < 0.001 ? pValue.toExponential(1) : pValue.toFixed(3);
}

function chart({ counts }: FaceTest, named: Pictures): Block {
  const rows = counts.map((count, at) => [
    printable(nameOfFace(FACES[at], named)),
    grouped(count),
    percent(count / facesIn(counts)),
    { bar: count / Math.max(...counts) },
  ]);
  return table("lrrl", rows, ["Face", "Times", "Share"]);
}

function eachDie(dice: readonly FaceTest[], named: Pictures): Block {
  const rows = [
    ...FACES.map((face, at) => [
      printable(nameOfFace(face, named)),
      ...dice.map(({ counts }) => grouped(counts[at])),
    ]),
    ["Chi-square", ...dice.map(({ chiSquare }) => chiSquare.toFixed(2))],
    ["p", ...dice.map(({ pValue }) => pValueText(pValue))],
  ];
  return table("lrrr", rows, ["Each die", ...DIE_NAMES]);
}

/** "6 came up 90 times, where a fair share is 50" */
function furthestFace({ counts }: FaceTest, named: Pictures): string {
  const even = facesIn(counts) / FACES.length;
  const gaps = counts.map((count) => Math.abs(count - even));
  const at = gaps.indexOf(Math.max(...gaps));
  const face = printable(nameOfFace(FACES[at], named));
  return `${face} came up ${counted(counts[at], "time")}, where a fair share is ${decimal(even, 1)}`;
}

function unevenText(test: DiceTest, named: Pictures): string {
  const dice = test.dice ?? [];
  const uneven = dice.filter((die) => isUneven(die, dice.length));
  const caveat = "The test cannot tell a loaded die from a way of throwing, or a slip in the record.";
  if (uneven.length === 0) return `The dice look uneven: ${furthestFace(test, named)}. ${caveat}`;
  const nameOf = (die: FaceTest): string => DIE_NAMES[dice.indexOf(die)];
  const worst = uneven.reduce((most, die) => (die.chiSquare > most.chiSquare ? die : most));
  const subject = uneven.length === 1 ? "die looks uneven:" : `dice look uneven. On the ${nameOf(worst)},`;
  return (
    `The ${listOf(uneven.map(nameOf), "and")} ${subject} ${furthestFace(worst, named)}. ` +
    `This holds if the same die was always written in the same place. ${caveat}`
  );
}

function verdict(test: DiceTest, named: Pictures): Block {
  const faces = facesIn(test.counts);
  if (faces < FEWEST_FACES) {
    return paragraph(
      `With fewer than ${FEWEST_FACES} faces the test means little. Throw some more.`,
      "warning",
    );
  }
  if (looksUneven(test)) return paragraph(unevenText(test, named), "warning");
  const shown =
    test.pValue < DOUBTFUL_BELOW
      ? "The counts are a little uneven, as fair dice sometimes are. A fresh set of throws would tell more."
      : "These throws give no reason to doubt the dice.";
  return paragraph(
    `${shown} No test can prove dice fair: with ${grouped(faces)} faces, this one is likely to catch a loaded ` +
      `face only if its chance is about ${percent(findableChance(faces))} or more, against a fair ${percent(1 / FACES.length)}.`,
  );
}

/** `source` says what was counted, and `hasThrows` whether the faces came in threes. */
export function fairBlocks(test: DiceTest, source: string, hasThrows: boolean, named?: Pictures): Block[] {
  const faces = facesIn(test.counts);
  const size = `${counted(faces, "face")}${hasThrows ? ` in ${counted(faces / DIE_NAMES.length, "throw")}` : ""}`;
  const sorted = paragraph("The throws are written in order of size, so no one die can be tested.", "quiet");
  return [
    paragraph(`${source}: ${size}`, "heading"),
    GAP,
    chart(test, named),
    GAP,
    paragraph(
      `Chi-square is ${decimal(test.chiSquare, 2)}, and p is ${pValueText(test.pValue)}: with fair dice, the ` +
        `chance of counts this uneven or more so is ${chanceText(test.pValue, false)}.`,
    ),
    ...(hasThrows ? [GAP, test.dice ? eachDie(test.dice, named) : sorted] : []),
    GAP,
    verdict(test, named),
  ];
}
