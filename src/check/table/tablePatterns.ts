import type { Spot } from "../../games/table/spots.js";
import { listOf } from "../../support/phrases.js";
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

/** By how many dice show each of a spot's chosen faces, the most first. */
const SHOWINGS: Readonly<Record<string, string>> = {
  "0": "when the face does not show",
  "1": "when the face shows once",
  "2": "when the face shows twice",
  "3": "when the face shows three times",
  "0,0": "when neither face shows",
  "1,1": "when each face shows once",
  "2,1": "when one face shows twice and the other once",
  "1,0 2,0 3,0": "when just one of the two faces shows",
  "2,0 3,0": "when one face shows more than once, and the other does not show",
  "2 3": "when the face shows more than once",
};

const FACE_PATTERNS: readonly Pattern<Answered>[] = Object.entries(SHOWINGS).map(([showings, words]) => ({
  words,
  fits: ({ dice, spot }) =>
    showings.split(" ").includes(
      String(
        spot.faces
          .map((face) => dice.countValues(face))
          .sort()
          .reverse(),
      ),
    ),
}));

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
