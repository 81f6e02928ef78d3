import { counted, grouped, quote } from "../support/text.js";
import type { Answer, Quiz } from "./Quiz.js";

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

  /** `mishap` says how the program ended, if not well: "crashed with exit code 1". */
  faultAfter(mishap: string | undefined): Fault | undefined {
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
      const ending = mishap ? `, and it ${mishap}` : "";
      const extra = `The first line too many is ${quote(this.#firstExtra)}.`;
      return {
        cause: `Too many lines: the program printed ${printed}${ending}. ${extra} ${rule}`,
        lines: "extra",
      };
    }
    if (count === questions.length) {
      return mishap === undefined ? undefined : { cause: `After its last answer, the program ${mishap}.` };
    }
    if (mishap) {
      const progress = `It had answered ${grouped(count)} of ${grouped(questions.length)} questions`;
      return { cause: `The program ${mishap}. ${progress}, and the next was ${next}.` };
    }
    const advice =
      "Read to the end of the input, and print an answer for every line. An empty line is no answer.";
    return { cause: `Too few lines: the program printed ${printed}. ${advice}`, lines: "missing" };
  }
}
