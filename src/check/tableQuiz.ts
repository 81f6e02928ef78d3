import { nameOfFace } from "../dice/faces.js";
import type { TableRules } from "../games/table/rules.js";
import { type Spot, spotsOf } from "../games/table/spots.js";
import { formatMoney } from "../money/amounts.js";
import { grouped, printable } from "../support/text.js";
import { DIE_PLACES, firstMiddleAndLast, groupsOf, rollName } from "./patterns.js";
import { type Answer, answerText, type Quiz, type Test } from "./Quiz.js";
import { mistakesIn, whereBetIsWrong } from "./tableMistakes.js";
import {
  type AnsweredBet,
  type BetQuestion,
  isWrong,
  questionLine,
  questionsOn,
  sameAnswer,
  withAnswer,
} from "./tableQuestions.js";

/** One thing that is wrong with a bet's answers. */
export interface Finding {
  /** What its wrong answers have in common, in words that can follow "wrong only". */
  readonly where?: string;
  /** What the program does there, as a sentence. */
  readonly how?: string;
  readonly examples: readonly AnsweredBet[];
  /** The first example's dice in another order, which the program gets right. */
  readonly rightOrder?: AnsweredBet;
}

/** More kinds of wrong answer than this are not told apart. */
const MOST_KINDS = 3;

function spotAndThrow({ spot, dice }: AnsweredBet): string {
  return `${spot.name} ${dice}`;
}

/** The sets of questions that differ only in the order of the dice. */
function rearrangements(all: readonly AnsweredBet[]): AnsweredBet[][] {
  return groupsOf(all, ({ spot, dice, stake }) => `${spot.name} ${rollName(dice)} ${stake}`);
}

function differ(questions: readonly AnsweredBet[]): boolean {
  return questions.some(({ given }) => !sameAnswer(given, questions[0].given));
}

/** A die that never changes the program's answer, though the others do. */
function ignoredDice(all: readonly AnsweredBet[]): string[] {
  return DIE_PLACES.filter((_, die) => {
    const others = ({ spot, dice, stake }: AnsweredBet): string =>
      `${spot.name} ${dice.faces.with(die, 0)} ${stake}`;
    return !groupsOf(all, others).some(differ);
  });
}

/** Where the order of the dice changes the answer, and the wrong answers that this accounts for. */
function orderFinding(
  wrong: readonly AnsweredBet[],
  all: readonly AnsweredBet[],
): [Finding, AnsweredBet[]] | undefined {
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
  const mistaken = explained.filter(({ given }) => nets.some((net) => sameAnswer(given, net)));
  if (mistaken.length < wrong.length / 2) return undefined;
  const how = "The order should make no difference.";
  return [{ ...shown, where: "when the dice come in another order", how }, explained];
}

function howWrong({ stake, rate, given }: AnsweredBet): string | undefined {
  if (given === undefined) return "It gives no number, as when a function ends without a return.";
  if (stake === 0) return "A stake of 0 is allowed, and nets 0.";
  const due = ["lose", "return the stake, for a net of 0", `win ${answerText(rate)} to 1`][
    Math.sign(rate) + 1
  ];
  if (sameAnswer(given, 0)) return `It nets 0 where the bet should ${due}.`;
  if (sameAnswer(given, -stake)) return `It counts a loss where the bet should ${due}.`;
  return given > 0 ? `It pays ${answerText(given / stake)} to 1 where the bet should ${due}.` : undefined;
}

/** Wrong answers that no common mistake explains, grouped by what they say. */
function localFindings(wrong: readonly AnsweredBet[], all: readonly AnsweredBet[]): Finding[] {
  // A throw that is wrong on one stake is mostly wrong on the rest for the same reason.
  const leading = groupsOf(wrong, spotAndThrow).map(([first]) => first);
  const kinds = groupsOf(
    leading,
    ({ stake, net, given }) => `${stake} ${answerText(net)} ${answerText(given)}`,
  );
  const findings = kinds.slice(0, MOST_KINDS + 1).map((kind): Finding => {
    const where = whereBetIsWrong(kind, all);
    return {
      where,
      how: howWrong(kind[0]),
      examples: where === undefined ? firstMiddleAndLast(kind) : [kind[0]],
    };
  });
  const together = whereBetIsWrong(leading, all);
  const isClear = findings.every(({ where }) => where !== undefined);
  if (kinds.length === 1 || (kinds.length <= MOST_KINDS && (isClear || !together))) return findings;
  const hows = new Set(leading.map(howWrong));
  const how = hows.size === 1 ? howWrong(leading[0]) : undefined;
  return [{ where: together, how, examples: together && how ? [leading[0]] : firstMiddleAndLast(leading) }];
}

/** Leaves out what is explained, and the smaller stakes on the same spot and throw, which fail with it. */
function without(explained: readonly AnsweredBet[], wrong: readonly AnsweredBet[]): AnsweredBet[] {
  const stakes = new Map(explained.toReversed().map((question) => [spotAndThrow(question), question.stake]));
  return wrong.filter((question) => question.stake > (stakes.get(spotAndThrow(question)) ?? -1));
}

/** What a bet's wrong answers show. `others` are the spots that it could be taken for. */
export function findingsIn(all: readonly AnsweredBet[], others: readonly Spot[]): Finding[] {
  const findings: Finding[] = [];
  let wrong = all.filter(isWrong);
  const account = (finding: Finding, explained: readonly AnsweredBet[]): void => {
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

/** "On 4-4-4, $5 on Big nets -5, and the program says 5." Pictures get their numbers, which the program sees. */
function exampleText(
  { faces, currency }: TableRules,
  { dice, spot, stake, net, given }: AnsweredBet,
): string {
  const pictures = faces
    ? ` (${printable(dice.faces.map((face) => nameOfFace(face, faces)).join(", "))})`
    : "";
  const name = faces && spot.faces.length > 0 ? ` (${spot.name})` : "";
  const bet = `${formatMoney(stake, currency)} on ${spot.label}${name}`;
  return `On ${dice}${pictures}, ${bet} nets ${answerText(net)}, and the program says ${answerText(given)}.`;
}

function findingText(
  rules: TableRules,
  { where, how, examples, rightOrder }: Finding,
  isAlone: boolean,
): string {
  return [
    where && `Wrong ${isAlone ? "only " : ""}${where}.`,
    how ?? (where === undefined && "No simple pattern fits."),
    ...examples.map((example) => exampleText(rules, example)),
    rightOrder && `On ${rightOrder.dice} it is right.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function diagnose(
  rules: TableRules,
  questions: readonly BetQuestion[],
  answers: readonly Answer[],
): string | undefined {
  const all = questions.map((question, at) => withAnswer(question, answers[at]));
  const wrong = all.filter(isWrong).length;
  if (wrong === 0) return undefined;
  const others = spotsOf(rules).filter(({ faces }) => faces.length === 0);
  const findings = findingsIn(all, others);
  const count = `${grouped(wrong)} of ${grouped(all.length)} answers ${wrong === 1 ? "is" : "are"} wrong.`;
  const isAlone = findings.length === 1;
  return [...findings.map((finding) => findingText(rules, finding, isAlone)), count].join(
    isAlone ? " " : "\n",
  );
}

/** A test for each bet. Its questions come together, so a crash leaves the earlier bets their marks. */
export function tableQuiz(rules: TableRules): Quiz {
  const lines: string[] = [];
  const tests = rules.bets.map(({ name }): Test => {
    const questions = questionsOn(spotsOf(rules).filter(({ bet }) => bet.name === name));
    const from = lines.length;
    for (const question of questions) lines.push(questionLine(question));
    return { name, from, to: lines.length, diagnose: (answers) => diagnose(rules, questions, answers) };
  });
  return { questions: lines, answerForm: "a number", tests };
}
