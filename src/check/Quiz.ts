/** A program's answer: a number, or `undefined` for `none`. */
export type Answer = number | undefined;

/** One thing that a program gets a mark for. */
export interface Test {
  readonly name: string;
  /** Its questions, as a slice of the quiz's. */
  readonly from: number;
  readonly to: number;
  /** What is wrong with the answers to its questions, or `undefined` if they are right. */
  diagnose(answers: readonly Answer[]): string | undefined;
}

/** What a program is asked about a rule set, and how its answers are marked. */
export interface Quiz {
  /** A line each. */
  readonly questions: readonly string[];
  /** What an answer is, such as "a number". */
  readonly answerForm: string;
  readonly tests: readonly Test[];
}

/** Without the noise that floating point leaves in the last digits. */
export function answerText(answer: Answer): string {
  return answer === undefined ? "none" : String(Number(answer.toPrecision(10)));
}
