import type { Spot } from "../../games/table/spots.js";
import { aFewOf, DIE_PLACES, groupsOf, rollName } from "../patterns.js";
import { answerText } from "../Quiz.js";
import { mistakesIn } from "./mistakes.js";
import { type Answered, agree, isWrong } from "./questions.js";
import { whereWrong } from "./tablePatterns.js";

/** One thing that is wrong with a bet's answers. */
export interface Finding {
  /** What its wrong answers have in common, in words that can follow "wrong only". */
  readonly where?: string;
  /** What the program does there, as a sentence. */
  readonly how?: string;
  readonly examples: readonly Answered[];
  /** The first example's dice in another order, which the program gets right. */
  readonly rightOrder?: Answered;
}

/** More kinds of wrong answer than this are not told apart. */
const MOST_KINDS = 3;

function placeOf({ spot, dice }: Answered): string {
  return `${spot.name} ${dice}`;
}

/** The sets of questions that differ only in the order of the dice. */
function rearrangements(all: readonly Answered[]): Answered[][] {
  return groupsOf(all, ({ spot, dice, stake }) => `${spot.name} ${rollName(dice)} ${stake}`);
}

function differ(questions: readonly Answered[]): boolean {
  return questions.some(({ given }) => !agree(given, questions[0].given));
}

/** A die that never changes the program's answer, though the others do. */
function ignoredDice(all: readonly Answered[]): string[] {
  return DIE_PLACES.filter((_, die) => {
    const others = ({ spot, dice, stake }: Answered): string =>
      `${spot.name} ${dice.faces.with(die, 0)} ${stake}`;
    return !groupsOf(all, others).some(differ);
  });
}

/** Where the order of the dice changes the answer, and the wrong answers that this accounts for. */
function orderFinding(
  wrong: readonly Answered[],
  all: readonly Answered[],
): [Finding, Answered[]] | undefined {
  const unexplained = new Set(wrong);
  const mixed = rearrangements(all).filter(
    (group) => !group.every(isWrong) && group.some((question) => unexplained.has(question)),
  );
  if (mixed.length === 0) return undefined;
  const explained = mixed.flat().filter((question) => unexplained.has(question));
  const shown = { examples: [explained[0]], rightOrder: mixed[0].find((question) => !isWrong(question)) };

  const ignored = ignoredDice(all);
  if (ignored.length > 0) {
    const how = `The ${ignored.join(" and ")} ${ignored.length > 1 ? "dice are" : "die is"} ignored.`;
    return [{ ...shown, how }, [...wrong]];
  }
  // Random slips also leave some orders right. If order is the cause, most wrong answers are right for another throw.
  const nets = [undefined, 0, ...new Set(all.map(({ net }) => net))];
  const mistaken = explained.filter(({ given }) => nets.some((net) => agree(given, net)));
  if (mistaken.length < wrong.length / 2) return undefined;
  const how = "The order should make no difference.";
  return [{ ...shown, where: "when the dice come in another order", how }, explained];
}

function howWrong({ stake, rate, given }: Answered): string | undefined {
  if (given === undefined) return "It gives no number, as when a function ends without a return.";
  if (stake === 0) return "A stake of 0 is allowed, and nets 0.";
  const due = ["lose", "return the stake, for a net of 0", `win ${answerText(rate)} to 1`][
    Math.sign(rate) + 1
  ];
  if (agree(given, 0)) return `It nets 0 where the bet should ${due}.`;
  if (agree(given, -stake)) return `It counts a loss where the bet should ${due}.`;
  return given > 0 ? `It pays ${answerText(given / stake)} to 1 where the bet should ${due}.` : undefined;
}

/** Wrong answers that no common mistake explains, grouped by what they say. */
function localFindings(wrong: readonly Answered[], all: readonly Answered[]): Finding[] {
  // A throw that is wrong on one stake is mostly wrong on the rest for the same reason.
  const leading = groupsOf(wrong, placeOf).map(([first]) => first);
  const kinds = groupsOf(
    leading,
    ({ stake, net, given }) => `${stake} ${answerText(net)} ${answerText(given)}`,
  );
  const findings = kinds.slice(0, MOST_KINDS + 1).map((kind): Finding => {
    const where = whereWrong(kind, all);
    return { where, how: howWrong(kind[0]), examples: where === undefined ? aFewOf(kind) : [kind[0]] };
  });
  const together = whereWrong(leading, all);
  const isClear = findings.every(({ where }) => where !== undefined);
  if (kinds.length === 1 || (kinds.length <= MOST_KINDS && (isClear || !together))) return findings;
  const hows = new Set(leading.map(howWrong));
  const how = hows.size === 1 ? howWrong(leading[0]) : undefined;
  return [{ where: together, how, examples: together && how ? [leading[0]] : aFewOf(leading) }];
}

/** Leaves out what is explained, and the smaller stakes on the same spot and throw, which fail with it. */
function without(explained: readonly Answered[], wrong: readonly Answered[]): Answered[] {
  const stakes = new Map(explained.toReversed().map((question) => [placeOf(question), question.stake]));
  return wrong.filter((question) => question.stake > (stakes.get(placeOf(question)) ?? -1));
}

/** What a bet's wrong answers show. `others` are the spots that it could be taken for. */
export function findingsIn(all: readonly Answered[], others: readonly Spot[]): Finding[] {
  const findings: Finding[] = [];
  let wrong = all.filter(isWrong);
  const account = (finding: Finding, explained: readonly Answered[]): void => {
    findings.push(finding);
    wrong = without(explained, wrong);
  };

  for (const { words, explained } of mistakesIn(all, others)) {
    account({ how: words, examples: [explained.find(({ rate }) => rate > 0) ?? explained[0]] }, explained);
  }
  const order = orderFinding(wrong, all);
  if (order) account(...order);
  return wrong.length === 0 ? findings : [...findings, ...localFindings(wrong, all)];
}
