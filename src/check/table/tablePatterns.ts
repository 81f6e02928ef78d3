import type { Spot } from "../../games/table/spots.js";
import { listOf } from "../../support/text.js";
import {
  ALIKE_PATTERNS,
  type Pattern,
  rollPatterns,
  SHOWING_PATTERNS,
  tightest,
  totalPatterns,
} from "../patterns.js";
import { type Answered, STAKE_WITH_CENTS } from "./questions.js";

const MOST_SPOTS_LISTED = 3;

const ANY_THROW: Pattern<Answered> = { words: "", fits: () => true };

const VERDICT_PATTERNS: readonly Pattern<Answered>[] = [
  { words: "when the bet wins", fits: ({ rate }) => rate > 0 },
  { words: "when the bet loses", fits: ({ rate }) => rate < 0 },
  { words: "on a push", fits: ({ rate }) => rate === 0 },
];

/** A pattern in how many dice show each of a spot's chosen faces, the most first. */
function showing(words: string, fits: (most: number, other?: number) => boolean): Pattern<Answered> {
  return {
    words,
    fits({ dice, spot }: Answered): boolean {
      const [most, other] = spot.faces.map((face) => dice.countValues(face)).sort((a, b) => b - a);
      return spot.faces.length > 0 && fits(most, other);
    },
  };
}

const FACE_PATTERNS: readonly Pattern<Answered>[] = [
  ...["does not show", "shows once", "shows twice", "shows three times"].map((words, times) =>
    showing(`when the face ${words}`, (most, other) => other === undefined && most === times),
  ),
  showing("when neither face shows", (most, other) => most === 0 && other === 0),
  showing("when each face shows once", (most, other) => most === 1 && other === 1),
  showing("when one face shows twice and the other once", (most, other) => most === 2 && other === 1),
  showing("when just one of the two faces shows", (most, other) => most > 0 && other === 0),
  showing(
    "when one face shows more than once, and the other does not show",
    (most, other) => most > 1 && other === 0,
  ),
  showing("when the face shows more than once", (most, other) => most > 1 && other === undefined),
];

function stakeWords(stakes: ReadonlySet<number>): string {
  if (stakes.size > 1) return "";
  if (stakes.has(0)) return "when the stake is 0";
  return stakes.has(STAKE_WITH_CENTS) ? "when the stake has cents" : "";
}

/** What some of a bet's wrong answers have in common: "on Single 6, when the face shows twice". It may be "". */
export function whereWrong(wrong: readonly Answered[], all: readonly Answered[]): string | undefined {
  const stakes = new Set(wrong.map(({ stake }) => stake));
  const spots = new Set<Spot>(wrong.map(({ spot }) => spot));
  const isFewSpots = spots.size <= MOST_SPOTS_LISTED && all.some(({ spot }) => !spots.has(spot));
  const like = all.filter(({ stake, spot }) => stakes.has(stake) && (!isFewSpots || spots.has(spot)));

  const found = tightest<Answered>(
    [
      ANY_THROW,
      ...FACE_PATTERNS,
      ...ALIKE_PATTERNS,
      ...VERDICT_PATTERNS,
      ...totalPatterns(wrong),
      ...SHOWING_PATTERNS,
    ],
    wrong,
    like,
  );
  // A list of rolls is always tight, but "three alike" tells more than "4-4-4, 5-5-5 or 6-6-6".
  const pattern = found ?? tightest<Answered>(rollPatterns(wrong), wrong, like);
  if (!pattern || (pattern === ANY_THROW && wrong.length < like.length)) return undefined;
  const spotWords = isFewSpots
    ? `on ${listOf(
        [...spots].map(({ label }) => label),
        "or",
      )}`
    : "";
  return [spotWords, pattern.words, stakeWords(stakes)].filter(Boolean).join(", ");
}
