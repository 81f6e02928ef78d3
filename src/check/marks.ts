import type { RuleSet } from "../games/RuleSet.js";
import { grouped } from "../support/text.js";
import type { Fault } from "./AnswerSheet.js";
import { duelQuiz } from "./duel/duelQuiz.js";
import type { Answer, Quiz, Test } from "./Quiz.js";
import { tableQuiz } from "./table/tableQuiz.js";

export interface Mark {
  readonly name: string;
  readonly passed: boolean;
  readonly output: string;
}

export function quizFor(rules: RuleSet): Quiz {
  return rules.kind === "duel" ? duelQuiz(rules) : tableQuiz(rules);
}

function failureOf(
  { from, to, diagnose }: Test,
  answers: readonly Answer[],
  fault?: Fault,
): string | undefined {
  if (fault && (answers.length < to || fault.lines === "extra")) return fault.cause;
  const diagnosis = diagnose(answers.slice(from, to));
  return diagnosis && fault?.lines === "missing" ? fault.cause : diagnosis;
}

/** A mark for each test. One whose questions were not all answered fails, with the fault as its cause. */
export function marksFor(quiz: Quiz, answers: readonly Answer[], fault?: Fault): Mark[] {
  return quiz.tests.map((test) => {
    const failure = failureOf(test, answers, fault);
    const output = failure ?? `Right on all ${grouped(test.to - test.from)} questions.`;
    return { name: test.name, passed: failure === undefined, output };
  });
}
