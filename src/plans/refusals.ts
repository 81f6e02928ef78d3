import type { RuleSet } from "../games/RuleSet.js";
import { formatMoney } from "../money/amounts.js";
import { MAX_PURSE } from "../money/cents.js";
import { TridiceError } from "../support/errors.js";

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
