import type { RuleSet } from "../games/RuleSet.js";
import { MAX_PURSE } from "../money/cents.js";
import { formatMoney } from "../money/formatMoney.js";
import { grouped } from "../support/phrases.js";
import { TridiceError } from "../support/TridiceError.js";

export function refusePlan(message: string): never {
  throw new TridiceError("bad-plan", message);
}

export function refuseEndless(): never {
  return refusePlan(
    "This plan can never end: its bets always cancel out. Change them, or set a round limit.",
  );
}

export function refuseRunaway({ currency }: RuleSet): never {
  throw new TridiceError(
    "too-large",
    `This plan can take the purse past the limit of ${formatMoney(MAX_PURSE, currency)}. Set a goal or a maximum bet.`,
  );
}

const TRY_SIMULATE =
  "Use a maximum bet, rounder stakes, a nearer goal or fewer rounds, or estimate it with simulate.";

/** A plan that is sound, but too much work to solve. */
export class TooLargeToSolve extends TridiceError {
  readonly limit: number;
  readonly withoutAdvice: string;

  constructor(limit: number, unit: string, advice: string = TRY_SIMULATE) {
    const reason = `This plan is too large to compute exactly: it passes the limit of ${grouped(limit)} ${unit}.`;
    super("too-large", `${reason} ${advice}`);
    this.limit = limit;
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
