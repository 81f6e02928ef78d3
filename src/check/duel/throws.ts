import type { Combination } from "../../games/duel/Combination.js";
import { oddDieOf } from "../../games/duel/hands.js";
import { printable } from "../../support/text.js";
import { ALIKE_PATTERNS, type OfDice, pairPatterns, rollPatterns, tightest } from "../patterns.js";
import type { Answer } from "../Quiz.js";

/** A throw, what the rules make of it, and what the program does. */
export interface Answered extends OfDice {
  readonly right: Combination;
  readonly given: Answer;
}

/** "2-2-3 (a pair of 2s and a 3)", or with the name of its hand. */
export function throwText({ dice, right }: Answered): string {
  const hand = right.getHand();
  const [, middle] = dice.sorted();
  const standardNames = {
    top: "top",
    ground: "ground",
    "three-of-a-kind": "three alike",
    pair: `a pair of ${middle}s and a ${oddDieOf(dice)}`,
    "no-score": undefined,
  };
  const name = hand ? (hand.name ?? (hand.point && `point ${hand.point}`)) : standardNames[right.kind];
  return name ? `${dice} (${printable(name)})` : String(dice);
}

/** What some wrong answers have in common, in words that can follow "wrong only". */
export function whereWrong(wrong: readonly Answered[], all: readonly Answered[]): string | undefined {
  const hand = wrong[0].right.getHand();
  const named = hand?.name
    ? [{ words: `on ${printable(hand.name)}`, fits: ({ right }: Answered) => right.getHand() === hand }]
    : [];
  const patterns = [...named, ...ALIKE_PATTERNS, ...pairPatterns(wrong), ...rollPatterns(wrong)];
  return tightest<Answered>(patterns, wrong, all)?.words;
}
