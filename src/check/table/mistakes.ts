import { FACES } from "../../dice/faces.js";
import { netPerDollar } from "../../games/table/payouts.js";
import type { Spot } from "../../games/table/spots.js";
import { type Answer, answerText } from "../Quiz.js";
import { type Answered, agree, isWrong, rateOn } from "./questions.js";

/** A slip that runs through all of a bet's answers. */
interface Mistake {
  readonly words: string;
  /** What a program with this slip would say. */
  answer(question: Answered): Answer;
}

function onWins(words: string, answer: (question: Answered) => number): Mistake {
  return { words, answer: (question) => (question.rate > 0 ? answer(question) : question.net) };
}

function onLosses(words: string, answer: (question: Answered) => number): Mistake {
  return { words, answer: (question) => (question.rate < 0 ? answer(question) : question.net) };
}

const NET = "The answer is the change in the purse";
const CUT_OFF = "Cents are cut off, as if money were kept in a whole number.";
const UNROUNDED = "Give the net unrounded.";

/** Where two explain the same answers, the first is told. */
const COMMON_MISTAKES: readonly Mistake[] = [
  {
    words: `The stake is returned along with the win, and losses are 0. ${NET}, so take the stake off.`,
    answer: ({ net, stake }) => net + stake,
  },
  {
    words: "Wins and losses are the wrong way round.",
    answer: ({ net }) => -net,
  },
  {
    words: "The stake is ignored: each answer is the net on a stake of 1.",
    answer: ({ rate }) => rate,
  },
  onWins(
    `The stake is returned along with the win. ${NET}, so give the win alone.`,
    ({ net, stake }) => net + stake,
  ),
  onWins("A win gives the odds alone. Multiply them by the stake.", ({ rate }) => rate),
  onLosses(`Losses are 0. ${NET}, so a loss is minus the stake.`, () => 0),
  onLosses("Losses have no minus sign, so they read as wins.", ({ stake }) => stake),
  onLosses("Every loss is -1. A loss is minus the stake.", () => -1),
  onLosses("Losses are multiplied by the odds. A loss costs the stake and no more.", ({ spot, stake }) =>
    spot.bet.when === "face" ? -stake : -stake * netPerDollar(spot.bet.pays),
  ),
  { words: CUT_OFF, answer: ({ rate, stake }) => rate * Math.trunc(stake) },
  { words: CUT_OFF, answer: ({ net }) => Math.trunc(net) },
  { words: CUT_OFF, answer: ({ net }) => Math.floor(net) },
  { words: `Nets are rounded to whole numbers. ${UNROUNDED}`, answer: ({ net }) => Math.round(net) },
  {
    words: `Stakes are rounded to whole numbers. ${UNROUNDED}`,
    answer: ({ rate, stake }) => rate * Math.round(stake),
  },
  onWins(
    "The odds are cut to a whole number, as by integer division.",
    ({ rate, stake }) => Math.trunc(rate) * stake,
  ),
  onWins(`Wins are rounded to the cent. ${UNROUNDED}`, ({ net }) => Math.round(net * 100) / 100),
  onWins(`Wins are rounded down to the cent. ${UNROUNDED}`, ({ net }) => Math.floor(net * 100 + 1e-9) / 100),
];

/** The answers of another spot, as when a `switch` falls through. */
function mixedUpWith(other: Spot): Mistake {
  return {
    words: `The answers are those for ${other.label}, so the bets are mixed up.`,
    answer: ({ dice, stake }) => rateOn(other, dice) * stake,
  };
}

function offByOne(step: number): Mistake {
  return {
    words: `The chosen face is taken as one ${step > 0 ? "higher" : "lower"} than it is. Faces count from 1 to 6.`,
    answer: ({ dice, spot, stake }) => {
      const faces = spot.faces.map((face) => face + step);
      return faces.every((face) => FACES.includes(face)) ? rateOn({ ...spot, faces }, dice) * stake : -stake;
    },
  };
}

/** The wrong answers that a mistake explains: none if a right answer belies it, or if it fits only by luck. */
function explainedBy(mistake: Mistake, all: readonly Answered[]): Answered[] {
  const telling = all.filter((question) => !agree(mistake.answer(question), question.net));
  const explained = telling.filter((question) => agree(mistake.answer(question), question.given));
  return telling.every(isWrong) && explained.length > telling.length / 2 ? explained : [];
}

export interface FoundMistake {
  readonly words: string;
  readonly explained: readonly Answered[];
}

/** The mistakes that a bet's answers show, those that explain the most first. `others` are the table's other spots. */
export function mistakesIn(all: readonly Answered[], others: readonly Spot[]): FoundMistake[] {
  const [{ given }] = all;
  const constant = {
    words: `Every answer is ${answerText(given)}. Is this bet written yet?`,
    answer: () => given,
  };
  const whole = [constant, offByOne(1), offByOne(-1), ...others.map(mixedUpWith)].find((mistake) =>
    all.every((question) => agree(mistake.answer(question), question.given)),
  );
  if (whole) return [{ words: whole.words, explained: all.filter(isWrong) }];

  const told = new Set<Answered>();
  return COMMON_MISTAKES.map((mistake) => ({ words: mistake.words, explained: explainedBy(mistake, all) }))
    .sort((a, b) => b.explained.length - a.explained.length)
    .filter(({ explained }) => {
      if (explained.length === 0 || explained.some((question) => told.has(question))) return false;
      for (const question of explained) told.add(question);
      return true;
    });
}
