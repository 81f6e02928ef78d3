import { nameOfFace } from "../../dice/faces.js";
import type { TableRules } from "../../games/table/rules.js";
import { spotsOf } from "../../games/table/spots.js";
import { formatMoney } from "../../money/amounts.js";
import { grouped, printable } from "../../support/text.js";
import { type Answer, answerText, type Quiz, type Test } from "../Quiz.js";
import { type Finding, findingsIn } from "./findings.js";
import { type Answered, answered, isWrong, type Question, questionLine, questionsOn } from "./questions.js";

/** "On 4-4-4, $5 on Big nets -5, and the program says 5." Pictures get their numbers, which the program sees. */
function exampleText({ faces, currency }: TableRules, { dice, spot, stake, net, given }: Answered): string {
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
  questions: readonly Question[],
  answers: readonly Answer[],
): string | undefined {
  const all = questions.map((question, at) => answered(question, answers[at]));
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
