import { type Cents, greatestCommonDivisor } from "../../../money/cents.js";
import { type Course, endingAt, PURSE_CEILING, refuseRunaway } from "../../Course.js";
import { LIMITS, refuseSize } from "../../limits.js";
import type { Stance } from "../../strategies.js";
import { type Graph, withRoom } from "./Graph.js";
import { StateIndex } from "./StateIndex.js";

/** The states that a plan can reach, numbered by how soon. It starts in state 0. */
export interface Chain extends Graph {
  /** The purse at each end: end `e` is target `size + e`. */
  readonly endPurse: Float64Array;
  /** By round: how many states can be reached in that many rounds or fewer. The last holds from then on. */
  readonly reached: readonly number[];
}

interface Move {
  readonly net: Cents;
  readonly intended: Stance;
  chance: number;
}

/** Working out one net of a new stance takes about as long as this many transitions. */
const TRANSITIONS_PER_NET = 25;

function movesFrom({ strategy, chances }: Course, stance: Stance): Move[] {
  const moves: Move[] = [];
  strategy.nets(stance).forEach((net, outcome) => {
    const same = moves.find((move) => move.net === net);
    if (same) same.chance += chances[outcome];
    else moves.push({ net, intended: strategy.follow(stance, net), chance: chances[outcome] });
  });
  return moves;
}

/**
 * Walks out from the start, a round at a time. Only purses that the nets can reach become states,
 * so the chain moves in units of their common divisor. The plan must not be over before it starts.
 */
export function buildChain(course: Course): Chain {
  const { strategy, start } = course;
  const opening = strategy.fit(strategy.opening, start);
  const unit = [course.floor, ...strategy.nets(opening)].reduce(greatestCommonDivisor);
  const states = new StateIndex(unit);
  const ends = new StateIndex(unit);
  const movesByStance = new Map<Stance, Move[]>();
  const reached = [states.numberOf(start, opening) + 1];
  let firstEdge = new Int32Array(256);
  let heldBack = new Uint8Array(256);
  let target = new Int32Array(1024);
  let chance = new Float64Array(1024);
  let edges = 0;
  let state = 0;

  for (; state < states.size && reached.length <= course.rounds; state++) {
    const stance = states.stance[state];
    let moves = movesByStance.get(stance);
    if (moves === undefined) {
      moves = movesFrom(course, stance);
      movesByStance.set(stance, moves);
    }
    if (states.size + moves.length >= heldBack.length) {
      heldBack = withRoom(heldBack, states.size + moves.length + 1);
      firstEdge = withRoom(firstEdge, heldBack.length);
    }
    if (edges + moves.length > target.length) {
      target = withRoom(target, edges + moves.length);
      chance = withRoom(chance, edges + moves.length);
    }
    for (const move of moves) {
      const purse = states.purse[state] + move.net;
      const playing = endingAt(course, purse) === "playing";
      if (playing && purse > PURSE_CEILING) refuseRunaway(course);
      if (playing) {
        const placed = strategy.fit(move.intended, purse);
        target[edges] = states.numberOf(purse, placed);
        if (placed !== move.intended || (placed === stance && move.net < 0)) heldBack[target[edges]] = 1;
      } else {
        target[edges] = ~ends.numberOf(purse, 0);
      }
      chance[edges++] = move.chance;
    }
    firstEdge[state + 1] = edges;
    if (state + 1 === reached[reached.length - 1]) reached.push(states.size);

    if (states.size + ends.size > LIMITS.states) refuseSize(LIMITS.states, "states");
    if (edges + movesByStance.size * course.chances.length * TRANSITIONS_PER_NET > LIMITS.transitions) {
      refuseSize(LIMITS.transitions, "transitions");
    }
  }

  const { size } = states;
  // States first reached in the last round are never left.
  firstEdge.fill(edges, state + 1);
  for (let edge = 0; edge < edges; edge++) if (target[edge] < 0) target[edge] = size + ~target[edge];
  const [purse, endPurse] = [states, ends].map((index) => index.purse.subarray(0, index.size));
  return { size, firstEdge, target, chance, purse, heldBack, endPurse, reached };
}
