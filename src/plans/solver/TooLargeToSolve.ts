import { TridiceError } from "../../support/errors.js";
import { grouped } from "../../support/text.js";
import { LIMITS, type Limits } from "./limits.js";

const UNITS = {
  states: "states",
  transitions: "transitions",
  steps: "steps",
  roundSteps: "steps",
  cells: "numbers in memory",
  optimalPurses: "purses for the optimal strategy",
  optimalChoices: "choices for the optimal strategy",
} satisfies Partial<Record<keyof Limits, string>>;

const TRY_SIMULATE =
  "Use a maximum bet, rounder stakes, a nearer goal or fewer rounds, or estimate it with simulate.";

/** A plan that is sound, but too much work to solve. */
export class TooLargeToSolve extends TridiceError {
  /** Whether the caller had lowered the limit that was passed, so that the plan may fit the usual one. */
  readonly wasLimitLowered: boolean;
  readonly withoutAdvice: string;

  constructor(limits: Limits, passed: keyof typeof UNITS, advice: string = TRY_SIMULATE) {
    const reason = `This plan is too large to compute exactly: it passes the limit of ${grouped(limits[passed])} ${UNITS[passed]}.`;
    super("too-large", `${reason} ${advice}`);
    this.wasLimitLowered = limits[passed] < LIMITS[passed];
    this.withoutAdvice = reason;
  }
}

export function unlessTooLarge<Result>(solve: () => Result): Result | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof TooLargeToSolve) return undefined;
    throw error;
  }
}
