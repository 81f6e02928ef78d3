import { refuseEndless } from "../../Plan.js";
import type { Factored, Graph, Reduction } from "../Chain.js";

/** A state as it stood when it was taken out. */
interface Removed {
  readonly state: number;
  /** Its chance of going anywhere else. */
  readonly leaves: number;
  readonly sources: readonly number[];
  /** By source: its chance of coming here, divided by `leaves`. */
  readonly shares: readonly number[];
}

/** What handling one list costs beside its items, in steps. */
const STEPS_PER_LIST = 25;

/**
 * Takes states out of a chain one by one, joining each way in to each way out, cheapest first
 * (Markowitz's order). A progression makes a very wide band, but most of its states have only a way or two in, so
 * what is left of it is small.
 */
export class SparseElimination implements Reduction {
  readonly #purse: Float64Array;
  readonly #targets: number[][] = [];
  readonly #chances: number[][] = [];
  /** Includes sources that have since been taken out, which `#waysIn` does not count. */
  readonly #sources: number[][] = [];
  readonly #waysIn: Int32Array;
  readonly #exit: Float64Array;
  readonly #gone: Uint8Array;
  /** Scratch: where each target stands in the row being changed, plus 1. */
  readonly #slot: Int32Array;
  readonly #removed: Removed[] = [];
  #left: number[] = [];
  #steps = 0;

  constructor({ size, firstEdge, target, chance, purse }: Graph, budget: number) {
    this.#purse = purse;
    this.#waysIn = new Int32Array(size);
    this.#exit = new Float64Array(size);
    this.#gone = new Uint8Array(size);
    this.#slot = new Int32Array(size);
    for (let state = 0; state < size; state++) {
      for (const lists of [this.#targets, this.#chances, this.#sources]) lists.push([]);
      this.#left.push(state);
    }
    for (let state = 0; state < size; state++) {
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        if (target[edge] >= size) this.#exit[state] += chance[edge];
        else if (target[edge] !== state) this.#connect(state, target[edge], chance[edge]);
      }
    }
    this.#steps = STEPS_PER_LIST * (3 * size + firstEdge[size]);
    this.#removeCheapest(budget);
  }

  /** Less than this would go on laying the chain out and taking out too little of it to help. */
  static leastSteps({ size, firstEdge }: Graph): number {
    return STEPS_PER_LIST * (8 * size + 2 * firstEdge[size]);
  }

  rest(): Graph {
    const size = this.#left.length;
    const numberOf = new Int32Array(this.#gone.length);
    const firstEdge = new Int32Array(size + 1);
    this.#left.forEach((state, at) => {
      numberOf[state] = at;
      firstEdge[at + 1] = firstEdge[at] + this.#targets[state].length + 1;
    });
    const target = new Int32Array(firstEdge[size]).fill(size);
    const chance = new Float64Array(firstEdge[size]);
    this.#left.forEach((state, at) => {
      this.#targets[state].forEach((to, way) => {
        target[firstEdge[at] + way] = numberOf[to];
      });
      chance.set(this.#chances[state], firstEdge[at]);
      chance[firstEdge[at + 1] - 1] = this.#exit[state];
    });
    return {
      size,
      firstEdge,
      target,
      chance,
      purse: Float64Array.from(this.#left, (state) => this.#purse[state]),
    };
  }

  around(rest: Factored): Factored {
    const backwards = [...this.#removed].reverse();
    const weighted = (vector: Float64Array, states: readonly number[], weights: readonly number[]): number =>
      states.reduce((sum, state, at) => sum + weights[at] * vector[state], 0);
    const spread = (
      vector: Float64Array,
      amount: number,
      states: readonly number[],
      weights: readonly number[],
    ): void => {
      for (let at = 0; at < states.length; at++) vector[states[at]] += amount * weights[at];
    };
    const onRest = (vector: Float64Array, solve: (part: Float64Array) => void): void => {
      const part = Float64Array.from(this.#left, (state) => vector[state]);
      solve(part);
      for (let at = 0; at < part.length; at++) vector[this.#left[at]] = part[at];
    };
    return {
      toVisits: (visits: Float64Array): void => {
        for (const { state, leaves } of this.#removed) {
          visits[state] /= leaves;
          spread(visits, visits[state], this.#targets[state], this.#chances[state]);
        }
        onRest(visits, rest.toVisits);
        for (const { state, sources, shares } of backwards)
          visits[state] += weighted(visits, sources, shares);
      },
      toTotals: (totals: Float64Array): void => {
        for (const { state, sources, shares } of this.#removed)
          spread(totals, totals[state], sources, shares);
        onRest(totals, rest.toTotals);
        for (const { state, leaves } of backwards) {
          totals[state] =
            (totals[state] + weighted(totals, this.#targets[state], this.#chances[state])) / leaves;
        }
      },
    };
  }

  #removeCheapest(budget: number): void {
    for (let cheap = 2; this.#left.length > 0 && this.#steps < budget; ) {
      const before = this.#left.length;
      // Latest first: a run of losses is then taken out from its far end, in a single pass.
      for (let at = before - 1; at >= 0 && this.#steps < budget; at--) {
        const state = this.#left[at];
        if (this.#waysIn[state] * this.#targets[state].length <= cheap) this.#remove(state);
      }
      this.#left = this.#left.filter((state) => this.#gone[state] === 0);
      this.#steps += 4 * before;
      if (this.#left.length > 0.9 * before) cheap *= 1.5;
    }
  }

  #remove(state: number): void {
    const leaves = this.#chances[state].reduce((sum, chance) => sum + chance, this.#exit[state]);
    if (leaves === 0) refuseEndless();
    this.#gone[state] = 1;
    const sources = this.#sources[state].filter((source) => this.#gone[source] === 0);
    const shares = sources.map((source) => this.#bypass(source, state, leaves));
    for (const to of this.#targets[state]) this.#waysIn[to]--;
    this.#removed.push({ state, leaves, sources, shares });
    this.#steps += 4 * STEPS_PER_LIST;
  }

  /** Sends what went from `source` to `state` straight on to where `state` leads. */
  #bypass(source: number, state: number, leaves: number): number {
    const slot = this.#slot;
    const targets = this.#targets[source];
    const chances = this.#chances[source];
    const way = targets.indexOf(state);
    const share = chances[way] / leaves;
    targets[way] = targets[targets.length - 1];
    chances[way] = chances[chances.length - 1];
    targets.pop();
    chances.pop();

    const onward = this.#targets[state];
    const onwardChances = this.#chances[state];
    for (let at = 0; at < targets.length; at++) slot[targets[at]] = at + 1;
    for (let at = 0; at < onward.length; at++) {
      const to = onward[at];
      if (slot[to] > 0) chances[slot[to] - 1] += share * onwardChances[at];
      else if (to !== source) this.#connect(source, to, share * onwardChances[at]);
    }
    for (let at = 0; at < targets.length; at++) slot[targets[at]] = 0;
    this.#exit[source] += share * this.#exit[state];
    this.#steps += targets.length + onward.length + STEPS_PER_LIST;
    return share;
  }

  #connect(source: number, to: number, chance: number): void {
    this.#targets[source].push(to);
    this.#chances[source].push(chance);
    this.#sources[to].push(source);
    this.#waysIn[to]++;
    this.#steps += STEPS_PER_LIST / 2;
  }
}
