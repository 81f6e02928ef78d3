import type { RuleSet } from "../games/RuleSet.js";
import { counted, grouped, quote } from "../support/text.js";
import { duelQuiz } from "./duelQuiz.js";
import type { Answer, Quiz, Test } from "./Quiz.js";
import { tableQuiz } from "./tableQuiz.js";

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const NONE = /^(none|null|nil|undefined)$/i;

/** Why answers are missing or cannot be trusted. */
export interface Fault {
  readonly cause: string;
  /**
   * A `missing` line puts later answers out of step with their questions, so a wrong one proves nothing.
   * With an `extra` line, even the right answers cannot be trusted.
   */
  readonly lines?: "missing" | "extra";
}

/** The answers that a program has printed, a line at a time. */
export class AnswerSheet {
  readonly #quiz: Quiz;
  readonly #answers: Answer[] = [];
  #extraLines = 0;
  #firstExtra = "";
  #unreadable: string | undefined;

  constructor(quiz: Quiz) {
    this.#quiz = quiz;
  }

  get answers(): readonly Answer[] {
    return this.#answers;
  }

  /** Takes the next line. Gives `false` if it is no answer, as nothing after it could be trusted. */
  take(line: string): boolean {
    // Trimming drops a BOM too. Some locales print a true minus sign.
    const text = line.trim().replace("−", "-");
    const number = NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
    if (text === "" || this.#unreadable !== undefined) return this.#unreadable === undefined;
    if (this.#answers.length === this.#quiz.questions.length) {
      this.#extraLines++;
      this.#firstExtra ||= text;
    } else if (Number.isFinite(number)) this.#answers.push(number);
    else if (NONE.test(text)) this.#answers.push(undefined);
    else this.#unreadable = text;
    return this.#unreadable === undefined;
  }

  /** `badEnding` says how the program ended, if it did not end normally: "crashed with exit code 1". */
  faultAfter(badEnding: string | undefined): Fault | undefined {
    const { questions, answerForm } = this.#quiz;
    const count = this.#answers.length;
    const next = `"${questions[count]}"`;
    const printed = `${counted(count + this.#extraLines, "line")} for ${grouped(questions.length)} questions`;
    const rule = "Print one answer for each question, and send anything else to standard error.";

    if (this.#unreadable !== undefined) {
      const said = `The program printed ${quote(this.#unreadable)} where the answer to ${next} was due`;
      return { cause: `${said}. An answer is ${answerForm}, alone on its line. ${rule}` };
    }
    if (this.#extraLines > 0) {
      const ending = badEnding ? `, and it ${badEnding}` : "";
      const extra = `The first line too many is ${quote(this.#firstExtra)}.`;
      return {
        cause: `Too many lines: the program printed ${printed}${ending}. ${extra} ${rule}`,
        lines: "extra",
      };
    }
    if (count === questions.length) {
      return badEnding === undefined
        ? undefined
        : { cause: `After its last answer, the program ${badEnding}.` };
    }
    if (badEnding) {
      const progress = `It had answered ${grouped(count)} of ${grouped(questions.length)} questions`;
      return { cause: `The program ${badEnding}. ${progress}, and the next was ${next}.` };
    }
    const advice =
      "Read to the end of the input, and print an answer for every line. An empty line is no answer.";
    return { cause: `Too few lines: the program printed ${printed}. ${advice}`, lines: "missing" };
  }
}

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
