import { grouped } from "../support/phrases.js";
import { TridiceError } from "../support/TridiceError.js";

/**
 * What the exact methods take on. A *step* is one multiplication and addition, and a few hundred
 * million take a second. Whatever is done before a refusal stays under a second in all.
 */
export const LIMITS = {
  states: 1_000_000,
  transitions: 5_000_000,
  steps: 3_000_000_000,
  /** Numbers held at once while a chain is solved. */
  cells: 40_000_000,
  /** Spent on making a wide chain smaller, before it is known whether that will be enough. */
  reductionSteps: 40_000_000,
  /** Spent on the quantiles, or on seeing whether a huge round limit is ever reached. */
  spareSteps: 100_000_000,
  optimalPurses: 20_000,
  /** Each purse times the stakes that it could place, on every bet. */
  optimalChoices: 60_000_000,
  /** The amounts of cash that are told apart in a night. */
  houseAmounts: 4_194_304,
  /** Spent on what the guests net in one throw, which must be known to size the rest of the night. */
  throwSteps: 100_000_000,
} as const;

const TRY_SIMULATE = "Use larger stakes, a nearer goal or fewer rounds, or estimate it with simulate.";

export function refuseSize(limit: number, unit: string, wayOut: string = TRY_SIMULATE): never {
  throw new TridiceError(
    "too-large",
    `This plan is too large to compute exactly: it passes the limit of ${grouped(limit)} ${unit}. ${wayOut}`,
  );
}
