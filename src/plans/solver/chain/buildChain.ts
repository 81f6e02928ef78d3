import type { Cents } from "../../../money/cents.js";
import { endingAt, type PreparedPlan, PURSE_CEILING } from "../../preparePlan.js";
import { refuseRunaway } from "../../refusals.js";
import type { State } from "../../StateMachine.js";
import type { Limits } from "../limits.js";
import { TooLargeToSolve } from "../TooLargeToSolve.js";
import type { Graph } from "./Graph.js";

/** The states that a plan can reach, numbered by how soon. It starts in state 0. */
export interface Chain extends Graph {
  /** The purse at each end: end `e` is target `size + e`. */
  readonly endPurse: Float64Array;
  /** By round: how many states can be reached in that many rounds or fewer. The last holds from then on. */
  readonly reached: readonly number[];
}

/** Working out one net of a new stake takes about as long as this many transitions. */
const TRANSITIONS_PER_NET = 10;

/** Numbers the pairs of a purse and a strategy's state, in the order they are met. */
class Numbering {
  readonly purses: Cents[] = [];
  readonly states: State[] = [];
  readonly #numbers = new Map<State, Map<Cents, number>>();

  numberOf(purse: Cents, state: State): number {
    let byPurse = this.#numbers.get(state);
    if (byPurse === undefined) {
      byPurse = new Map();
      this.#numbers.set(state, byPurse);
    }
    const known = byPurse.get(purse);
    if (known !== undefined) return known;
    byPurse.set(purse, this.purses.length);
    this.states.push(state);
    return this.purses.push(purse) - 1;
  }
}

interface Move {
  readonly net: Cents;
  readonly chance: number;
}

/** Outcomes with equal nets make one move. */
function movesOf(nets: readonly Cents[], chances: readonly number[]): Move[] {
  const moves = new Map<Cents, number>();
  for (const [outcome, net] of nets.entries()) moves.set(net, (moves.get(net) ?? 0) + chances[outcome]);
  return Array.from(moves, ([net, chance]) => ({ net, chance }));
}

/**
 * The plan's Markov chain, by breadth-first search from the start, so that only purses which the nets
 * can reach become states. The plan must not be over before it starts.
 */
export function buildChain(plan: PreparedPlan, limits: Limits): Chain {
  const { machine, start } = plan;
  const [playing, ends] = [new Numbering(), new Numbering()];
  const movesByNets = new Map<readonly Cents[], Move[]>();
  const reached = [playing.numberOf(start, machine.fit(machine.opening, start)) + 1];
  const firstEdges = [0];
  /** An end is written as the complement of its number, until the states have all been counted. */
  const targets: number[] = [];
  const chances: number[] = [];
  const heldBack: number[] = [];

  const addEdgesFrom = (before: Cents, state: State): void => {
    const nets = machine.nets(state, before);
    let moves = movesByNets.get(nets);
    if (moves === undefined) {
      moves = movesOf(nets, machine.chances);
      movesByNets.set(nets, moves);
    }
    for (const { net, chance } of moves) {
      const purse = before + net;
      chances.push(chance);
      if (endingAt(plan, purse) !== "playing") {
        targets.push(~ends.numberOf(purse, 0));
        continue;
      }
      if (purse > PURSE_CEILING) refuseRunaway(plan.rules);
      const intended = machine.next(state, net);
      const placed = machine.fit(intended, purse);
      const target = playing.numberOf(purse, placed);
      targets.push(target);
      if (placed !== intended || (placed === state && net < 0)) heldBack.push(target);
    }
  };

  for (let from = 0; from < playing.purses.length && reached.length <= plan.rounds; from++) {
    addEdgesFrom(playing.purses[from], playing.states[from]);
    firstEdges.push(targets.length);
    if (from + 1 === reached[reached.length - 1]) reached.push(playing.purses.length);
    if (playing.purses.length + ends.purses.length > limits.states)
      throw new TooLargeToSolve(limits, "states");
    if (targets.length + movesByNets.size * machine.chances.length * TRANSITIONS_PER_NET > limits.transitions)
      throw new TooLargeToSolve(limits, "transitions");
  }

  const size = playing.purses.length;
  // States first reached in the last round are never left.
  const firstEdge = new Int32Array(size + 1).fill(targets.length);
  firstEdge.set(firstEdges);
  return {
    size,
    firstEdge,
    target: new Int32Array(targets).map((target) => (target < 0 ? size + ~target : target)),
    chance: new Float64Array(chances),
    purse: new Float64Array(playing.purses),
    heldBack,
    endPurse: new Float64Array(ends.purses),
    reached,
  };
}
