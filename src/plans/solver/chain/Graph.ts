/**
 * A Markov chain's transitions. Those of state `s` lie from `firstEdge[s]` up to `firstEdge[s + 1]`.
 * A target of `size` or more is an end, from which there is no way back.
 */
export interface Graph {
  readonly size: number;
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  readonly chance: Float64Array;
  /** By state. Transitions join states with nearby purses, which is what makes the chain banded. */
  readonly purse: Float64Array;
  /** The states to which a purse or a cap can hold a progression back, some more than once. */
  readonly heldBack?: readonly number[];
}

/** A chain's equations, factored once and then solved either way round. Both work in place. */
export interface Factored {
  /** From the chance of starting in each state, to the expected number of visits to it. */
  toVisits(vector: Float64Array): void;
  /** From the reward for one visit to each state, to the expected total on starting there. */
  toTotals(vector: Float64Array): void;
}

/** A way to solve a chain by way of a smaller one. */
export interface Shortcut {
  /** The chain on the states that are left. */
  rest(): Graph;
  /** The whole chain's solution, built around that of the rest. */
  around(rest: Factored): Factored;
}
