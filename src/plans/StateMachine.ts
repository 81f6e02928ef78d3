import type { Cents } from "../money/cents.js";
import { type BaseBet, checkMultiple, type PurseRange } from "./BaseBet.js";
import { refusePlan } from "./Plan.js";
import type { Progression } from "./strategies.js";

/** What a strategy means to stake next and what it remembers, as one whole number. */
export type State = number;

/** A strategy at work on one plan, in the form that the solver and the simulator follow. */
export interface StateMachine {
  /** The chance of each outcome of a round. */
  readonly chances: readonly number[];
  readonly opening: State;
  /** The state with its stake cut to what the purse allows. */
  fit(state: State, purse: Cents): State;
  /** The net for each outcome. The state must already fit the purse. */
  nets(state: State, purse: Cents): readonly Cents[];
  next(state: State, net: Cents): State;
  /** The purses that can afford a state's stake and nets in full. `undefined` if the stake depends on the purse. */
  pursesFor(state: State): PurseRange | undefined;
}

/** How many values a progression's count can take. */
const COUNTS = 64;

export function progressionMachine(progression: Progression, baseBet: BaseBet): StateMachine {
  const stateOf = (stake: Cents, count: number): State => (stake / baseBet.leastStake) * COUNTS + count;
  const stakeIn = (state: State): Cents => Math.floor(state / COUNTS) * baseBet.leastStake;
  const countIn = (state: State): number => state % COUNTS;
  return {
    chances: baseBet.chances,
    opening: stateOf(baseBet.cappedStake(1), 0),
    fit(state: State, purse: Cents): State {
      const largest = baseBet.largestStake(purse);
      return stakeIn(state) > largest ? stateOf(largest, countIn(state)) : state;
    },
    nets: (state, purse) => baseBet.nets(stakeIn(state), purse),
    next(state: State, net: Cents): State {
      if (net === 0) return state;
      const last = { won: net > 0, multiple: baseBet.multipleOf(stakeIn(state)), count: countIn(state) };
      const { multiple, count = 0 } = progression.next(last);
      if (!(Number.isInteger(count) && count >= 0 && count < COUNTS))
        refusePlan(`A strategy's count is a whole number from 0 to ${COUNTS - 1}, not ${count}.`);
      return stateOf(baseBet.cappedStake(checkMultiple(multiple)), count);
    },
    pursesFor: (state) => baseBet.pursesFor(stakeIn(state)),
  };
}

/** A strategy that goes by the purse alone has a single state. */
export function purseMachine(
  chances: readonly number[],
  netsWith: (purse: Cents) => readonly Cents[],
): StateMachine {
  return {
    chances,
    opening: 0,
    fit: () => 0,
    nets: (_, purse) => netsWith(purse),
    next: () => 0,
    pursesFor: () => undefined,
  };
}
