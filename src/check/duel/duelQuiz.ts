import { ALL_ROLLS, ROLL_COUNT } from "../../dice/Dice.js";
import type { DuelRules } from "../../games/duel/rules.js";
import { scoreThrow } from "../../games/duel/turn.js";
import { aFewOf, groupsOf, rollName } from "../patterns.js";
import { type Answer, answerText, type Quiz } from "../Quiz.js";
import { diagnoseOrder } from "./order.js";
import { type Answered, throwText, whereWrong } from "./throws.js";

const IN_ANOTHER_ORDER = "when the dice come in another order";

/** The sets of throws that are one roll in its different orders, from the rising one on. */
function rearrangements(all: readonly Answered[]): Answered[][] {
  return groupsOf(all, ({ dice }) => rollName(dice));
}

function scoresRightly({ right, given }: Answered): boolean {
  return right.isScoring() === (given !== undefined);
}

function scoringExample(thrown: Answered): string {
  const due = thrown.right.isScoring() ? "scores" : "has no score";
  return `The throw ${throwText(thrown)} ${due}, and the program says ${answerText(thrown.given)}.`;
}

/** `wrong` are the throws that miss a score, or else those that get one they should not. */
function scoringFinding(wrong: readonly Answered[], all: readonly Answered[], isAlone: boolean): string {
  const [first] = wrong;
  const like = all.filter(({ right }) => right.isScoring() === first.right.isScoring());
  if (wrong.length === like.length && wrong.every(({ given }) => given === first.given)) {
    const cause = first.right.isScoring()
      ? "No throw gets a score."
      : `Throws with no score get ${answerText(first.given)}. They should get the word none.`;
    return `${cause} ${scoringExample(first)}`;
  }
  const rightOrderOf = ({ dice }: Answered): Answered | undefined =>
    like.find((other) => rollName(other.dice) === rollName(dice) && scoresRightly(other));
  const isOrder = wrong.every(rightOrderOf);
  const where = [isOrder && IN_ANOTHER_ORDER, whereWrong(wrong, all)].filter(Boolean).join(", ");
  return [
    where && `Wrong ${isAlone ? "only " : ""}${where}.`,
    ...(where ? [first] : aFewOf(wrong)).map(scoringExample),
    isOrder && `On ${rightOrderOf(first)?.dice} it is right.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function diagnoseScoring(all: readonly Answered[]): string | undefined {
  const wrong = all.filter((thrown) => !scoresRightly(thrown));
  if (wrong.length === 0) return undefined;
  const kinds = groupsOf(wrong, ({ right }) => right.isScoring());
  const isAlone = kinds.length === 1;
  const count = `${wrong.length} of ${ROLL_COUNT} answers ${wrong.length === 1 ? "is" : "are"} wrong.`;
  return [...kinds.map((kind) => scoringFinding(kind, all, isAlone)), count].join(isAlone ? " " : "\n");
}

function diagnoseArrangement(all: readonly Answered[]): string | undefined {
  const rolls = rearrangements(all);
  const changing = rolls.filter((orders) => orders.some(({ given }) => given !== orders[0].given));
  if (changing.length === 0) return undefined;
  const [[one, ...others]] = changing;
  const other = others.find(({ given }) => given !== one.given) ?? one;
  const where = whereWrong(changing.flat(), all);
  return (
    `The answer changes ${IN_ANOTHER_ORDER}${where ? `, ${where}` : ""}. The program says ` +
    `${answerText(one.given)} for ${one.dice}, and ${answerText(other.given)} for ${other.dice}. ` +
    `Sorting the dice first is one cure. It happens on ${changing.length} of the ${rolls.length} sets of faces.`
  );
}

const DIAGNOSES = { scoring: diagnoseScoring, order: diagnoseOrder, arrangement: diagnoseArrangement };

/** Three tests, all on the same 216 questions. */
export function duelQuiz(rules: DuelRules): Quiz {
  const answered = (answers: readonly Answer[]): Answered[] =>
    ALL_ROLLS.map((dice, at) => ({ dice, right: scoreThrow(rules, dice), given: answers[at] }));
  return {
    questions: ALL_ROLLS.map((dice) => dice.faces.join(" ")),
    answerForm: "a number or the word none",
    tests: Object.entries(DIAGNOSES).map(([name, diagnose]) => ({
      name,
      from: 0,
      to: ROLL_COUNT,
      diagnose: (answers) => diagnose(answered(answers)),
    })),
  };
}
