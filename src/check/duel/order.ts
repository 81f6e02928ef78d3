import type { Dice } from "../../dice/Dice.js";
import { oddDieOf } from "../../games/duel/hands.js";
import { groupsOf } from "../patterns.js";
import { answerText } from "../Quiz.js";
import { type Answered, throwText, whereWrong } from "./throws.js";

type Measure = (dice: Dice) => number;
type Compare = (one: Answered, other: Answered) => number;

const oddDie: Measure = (dice) => Number(oddDieOf(dice));
const pairSum: Measure = (dice) => 2 * dice.sorted()[1];

/** Ways that a program may have ranked pairs in place of the rules' own. */
const PAIR_MEASURES: readonly [words: string, measure: Measure][] = [
  ["the odd die alone", oddDie],
  ["the pair alone, leaving out the odd die", pairSum],
  ["the total of the three dice", (dice) => dice.addValues()],
  ["the lesser of the pair's sum and the odd die", (dice) => Math.min(pairSum(dice), oddDie(dice))],
  ["the greater of the pair's sum and the odd die", (dice) => Math.max(pairSum(dice), oddDie(dice))],
  ["the lowest die", (dice) => Math.min(...dice.faces)],
];

/** 1 if the rules put the first throw above the second, -1 if below, and 0 on a tie. */
function byRules(one: Answered, other: Answered): number {
  return Math.sign(one.right.compareTo(other.right));
}

function byProgram(one: Answered, other: Answered): number {
  return Math.sign(Number(one.given) - Number(other.given));
}

function byMeasure(measure: Measure): Compare {
  return (one, other) => Math.sign(measure(one.dice) - measure(other.dice));
}

function rankAlike(throws: readonly Answered[], first: Compare, second: Compare): boolean {
  return throws.every((one) => throws.every((other) => first(one, other) === second(one, other)));
}

/** The fewest throws to blame: those outside the heaviest run that rises by both the rules and the program. */
function outOfPlace(throws: readonly Answered[]): Answered[] {
  // A program that is mostly on the rules' own scale is wrong where it leaves it.
  const offScale = throws.filter(({ right, given }) => given !== right.getScore());
  if (offScale.length < throws.length / 2) {
    const isMisranked = (one: Answered): boolean =>
      throws.some((other) => byRules(one, other) !== byProgram(one, other));
    return offScale.filter(isMisranked);
  }
  const ties = groupsOf(throws.toSorted(byRules), ({ right, given }) => `${right.getScore()} ${given}`);
  const heaviest = (runs: readonly Answered[][]): Answered[] =>
    runs.reduce((best, run) => (run.length > best.length ? run : best), []);
  // For each set of tied throws, the heaviest run that ends with it.
  const runs: Answered[][] = [];
  for (const tied of ties) {
    const below = runs.filter(
      (_, at) => byRules(tied[0], ties[at][0]) > 0 && byProgram(tied[0], ties[at][0]) > 0,
    );
    runs.push([...heaviest(below), ...tied]);
  }
  const inPlace = new Set(heaviest(runs));
  return throws.filter((thrown) => !inPlace.has(thrown));
}

/** Two throws that the program compares wrongly, the wrong way round if there are such. */
function exampleText(blamed: readonly Answered[], throws: readonly Answered[]): string {
  const pairs = blamed.flatMap((one) => throws.map((other) => [one, other]));
  const error = ([one, other]: readonly Answered[]): number =>
    Math.abs(byRules(one, other) - byProgram(one, other));
  const worst = pairs.reduce((most, pair) => (error(pair) > error(most) ? pair : most));
  const [better, worse] = worst.toSorted((one, other) => byRules(other, one));
  const verb = byRules(better, worse) === 0 ? "tie with" : "beat";
  const says =
    byProgram(better, worse) === 0
      ? `both ${answerText(better.given)}`
      : `them ${answerText(better.given)} and ${answerText(worse.given)}`;
  return `For example, ${throwText(better)} should ${verb} ${throwText(worse)}, but the program gives ${says}.`;
}

function causeOf(blamed: readonly Answered[], throws: readonly Answered[]): string | undefined {
  if (rankAlike(throws, byProgram, () => 0)) return "Every throw that scores gets the same number.";
  if (rankAlike(throws, byProgram, (one, other) => byRules(other, one))) {
    return "The order is upside down: a better throw needs a higher number.";
  }
  const pairs = throws.filter(({ dice }) => oddDieOf(dice) !== undefined);
  const [used, due] = [byProgram, byRules].map(
    (compare) => PAIR_MEASURES.find(([, measure]) => rankAlike(pairs, compare, byMeasure(measure)))?.[0],
  );
  if (used && !rankAlike(pairs, byProgram, byRules)) {
    return `Pairs are ranked by ${used}. ${due ? `They should be ranked by ${due}.` : "That is not this game's rule."}`;
  }
  const where = whereWrong(blamed, throws);
  return where && `Wrong only ${where}.`;
}

/** How the throws that score are ranked. Any that the program gives no score are left to the test of scoring. */
export function diagnoseOrder(all: readonly Answered[]): string | undefined {
  const scoring = all.filter(({ right }) => right.isScoring());
  const throws = scoring.filter(({ given }) => given !== undefined);
  const hands = (among: readonly Answered[]): number =>
    new Set(among.map(({ right }) => right.getScore())).size;
  if (hands(throws) < Math.min(2, hands(scoring))) {
    return 'Too few throws get a number for their order to be tested. Put "scoring" right first.';
  }
  const blamed = outOfPlace(throws);
  if (blamed.length === 0) return undefined;
  const count = `${blamed.length} of the ${scoring.length} throws that score ${blamed.length === 1 ? "is" : "are"} out of place.`;
  return [causeOf(blamed, throws), exampleText(blamed, throws), count].filter(Boolean).join(" ");
}
