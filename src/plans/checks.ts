import { TridiceError } from "../support/TridiceError.js";

export function refusePlan(message: string): never {
  throw new TridiceError("bad-plan", message);
}

export function refuseEndless(): never {
  return refusePlan(
    "This plan can never end: its bets always cancel out. Change them, or set a round limit.",
  );
}
