/** What the solver takes on. A *step* is one multiplication and addition. */
export interface Limits {
  readonly states: number;
  readonly transitions: number;
  /** Spent on solving a chain's equations. */
  readonly steps: number;
  /** Spent on following it round by round. */
  readonly roundSteps: number;
  /** Numbers held at once while a chain is solved. */
  readonly cells: number;
  /** Spent on sparse elimination, before it is known whether that will be enough. */
  readonly sparseSteps: number;
  /** Spent on the quantiles, or on seeing whether a huge round limit is ever reached. */
  readonly spareSteps: number;
  readonly optimalPurses: number;
  /** Each purse times the stakes that it could place, on every bet. */
  readonly optimalChoices: number;
}

/** Whatever is done before one of these is found to be passed takes about two seconds at most. */
export const LIMITS: Limits = {
  states: 1_000_000,
  transitions: 5_000_000,
  steps: 3_000_000_000,
  roundSteps: 3_000_000_000,
  cells: 40_000_000,
  sparseSteps: 40_000_000,
  spareSteps: 100_000_000,
  optimalPurses: 20_000,
  optimalChoices: 60_000_000,
};

/** For the chains of optimal policies, whose size is judged before the search for one begins. */
export const ALREADY_SIZED: Limits = {
  ...LIMITS,
  steps: Infinity,
  cells: Infinity,
  sparseSteps: 100_000_000,
};
