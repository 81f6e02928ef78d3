import type { TableRules } from "../games/table/rules.js";
import { type Cents, MAX_PURSE, toCents } from "../money/cents.js";
import { formatMoney } from "../money/formatMoney.js";
import { TridiceError } from "../support/TridiceError.js";
import { refuseEndless } from "./checks.js";
import type { Plan } from "./Plan.js";
import { followPolicy, type PolicyRange } from "./policy.js";
import type { Staking } from "./staking.js";
import { bold, progression, type Strategy } from "./strategies.js";
import { stakingOf, type Terms, termsOf } from "./terms.js";

/** A checked plan, in cents: all that the solver and the simulator need to know. */
export interface Course
  extends Omit<Terms, "strategy">,
    Pick<Staking, "chances" | "outcomeOfRoll" | "floor"> {
  readonly strategy: Strategy;
}

export type Ending = "goal" | "ruin" | "playing";

export const PURSE_CEILING: Cents = toCents(MAX_PURSE);

export function endingAt({ goal, floor }: Pick<Course, "goal" | "floor">, purse: Cents): Ending {
  if (purse >= goal) return "goal";
  return purse < floor ? "ruin" : "playing";
}

export function refuseRunaway({ rules }: Pick<Course, "rules">): never {
  const limit = formatMoney(MAX_PURSE, rules.currency);
  throw new TridiceError(
    "too-large",
    `This plan can take the purse past the limit of ${limit}. Set a goal or a maximum bet.`,
  );
}

/** Checks a plan and makes it ready to run. `optimal` comes with its policy, as data. */
export function courseOf(plan: Plan, policy: readonly PolicyRange[] = []): Course {
  const terms = termsOf(plan);
  if (terms.strategy === "optimal") return { ...terms, ...followPolicy(terms.rules as TableRules, policy) };

  const staking = stakingOf(plan, terms);
  const strategy =
    terms.strategy === "bold" ? bold(staking, terms.goal) : progression(terms.strategy, staking);
  const { chances, outcomeOfRoll, floor } = staking;
  const course: Course = { ...terms, chances, outcomeOfRoll, floor, strategy };
  if (course.rounds === Infinity && endingAt(course, course.start) === "playing") {
    if (strategy.nets(strategy.fit(strategy.opening, course.start)).every((net) => net === 0))
      refuseEndless();
  }
  return course;
}
