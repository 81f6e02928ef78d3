import { type Answers, answerPlans } from "../../../plans/answer.js";
import { type HouseOutlook, house, type Night } from "../../../plans/house/house.js";
import type { Plan } from "../../../plans/Plan.js";
import { isEstimate } from "../../../plans/simulator/estimate.js";
import { type PurseBand, purseBands } from "../../../plans/solver/purseBands.js";
import { TridiceError } from "../../../support/errors.js";
import { countThrows } from "./throws.js";

/** Something about a design, and the same about the game that it started from, if that differs and has it. */
export interface Compared<Value> {
  readonly now: Value;
  readonly was?: Value;
}

export interface PlanAnswers extends Answers {
  /** By answer. An estimate has none. */
  readonly bands?: readonly (readonly PurseBand[] | undefined)[];
}

export interface NightAnswer {
  readonly night: Night & { readonly safety: number };
  readonly outlook: HouseOutlook;
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TridiceError) return undefined;
    throw error;
  }
}

/** The design's own answer comes first, so that it does not wait for the comparison. */
function comparing<Question, Answer>(
  answer: (question: Question) => Answer,
  answerOriginal = answer,
): (question: Compared<Question>) => Generator<Compared<Answer>> {
  return function* ({ now: question, was: original }) {
    const now = answer(question);
    yield { now };
    if (original) yield { now, was: unlessRefused(() => answerOriginal(original)) };
  };
}

function withBands(plans: readonly Plan[]): PlanAnswers {
  const answered = answerPlans(plans);
  const bands = answered.answers.map(({ plan, outlook }) =>
    isEstimate(outlook) ? undefined : unlessRefused(() => purseBands(plan, outlook)),
  );
  return { ...answered, bands };
}

/** The lab's heavy work. Each task gives a run of ever fuller results. */
export const TASKS = {
  plans: comparing(withBands, answerPlans),
  game: comparing((plans: readonly Plan[]): Answers => answerPlans(plans)),
  house: comparing((night: NightAnswer["night"]): NightAnswer => ({ night, outlook: house(night) })),
  throws: countThrows,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Iterable<infer Result> | AsyncIterable<infer Result>
    ? Result
    : never;
