import { refuseEndless } from "../../Plan.js";
import type { Factored, Graph, Reduction } from "../Chain.js";

/**
 * Cuts a chain down to a cycle cutset: a few states that every cycle passes through. Between two
 * of them the chain only runs forward, so one sweep follows it, and the cost is known before it starts.
 * D'Alembert, for one, cannot come back to a state until the purse or a cap holds it back.
 */
export class CycleCutset implements Reduction {
  /** What `rest` and the solution of that dense chain will take. */
  readonly steps: number;
  readonly cells: number;
  readonly #graph: Graph;
  readonly #cutset: number[] = [];
  /** The other states, each before all that it leads to. */
  readonly #order: number[] = [];
  /** By state: its chance of going anywhere else. */
  readonly #leaves: Float64Array;

  /** The cutset takes the `likely` states, and one more for each cycle that they leave. */
  constructor(graph: Graph, likely: readonly number[]) {
    const { size, firstEdge, target, chance } = graph;
    const leaves = new Float64Array(size);
    const waysIn = new Int32Array(size);
    for (let state = 0; state < size; state++) {
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        if (target[edge] === state) continue;
        leaves[state] += chance[edge];
        if (target[edge] < size) waysIn[target[edge]]++;
      }
    }

    // Kahn's ordering: a state's turn comes when every way in is from the cutset or has had its turn.
    const placed = new Uint8Array(size);
    for (const state of likely) placed[state] = 1;
    const release = (state: number): void => {
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        const to = target[edge];
        if (to >= size || to === state || --waysIn[to] > 0 || placed[to] === 1) continue;
        placed[to] = 1;
        this.#order.push(to);
      }
    };
    for (let state = 0; state < size; state++) if (placed[state] === 1) this.#cutset.push(state);
    this.#cutset.forEach(release);
    for (let done = 0, stuck = 0; stuck >= 0; ) {
      while (done < this.#order.length) release(this.#order[done++]);
      stuck = placed.indexOf(0, stuck);
      if (stuck < 0) break;
      placed[stuck] = 1;
      this.#cutset.push(stuck);
      release(stuck);
    }

    const count = this.#cutset.length;
    this.steps = count * (firstEdge[size] + size) + count ** 3 / 3;
    this.cells = 3 * count ** 2;
    this.#graph = graph;
    this.#leaves = leaves;
  }

  rest(): Graph {
    const size = this.#cutset.length;
    const target = new Int32Array(size * (size + 1));
    const chance = new Float64Array(target.length);
    const arrivals = new Float64Array(this.#graph.size);
    const firstEdge = Int32Array.from({ length: size + 1 }, (_, row) => row * (size + 1));
    this.#cutset.forEach((from, row) => {
      const ended = this.#sendOn(arrivals.fill(0), from, 1) + this.#sweep(arrivals);
      for (let column = 0; column <= size; column++) {
        target[firstEdge[row] + column] = column;
        chance[firstEdge[row] + column] = column < size ? arrivals[this.#cutset[column]] : ended;
      }
    });
    const purse = Float64Array.from(this.#cutset, (state) => this.#graph.purse[state]);
    return { size, firstEdge, target, chance, purse };
  }

  around(rest: Factored): Factored {
    const cutset = this.#cutset;
    const inCutset = (vector: Float64Array): Float64Array =>
      Float64Array.from(cutset, (state) => vector[state]);
    return {
      toVisits: (visits: Float64Array): void => {
        const arrivals = visits.slice();
        this.#sweep(arrivals);
        const cutsetVisits = inCutset(arrivals);
        rest.toVisits(cutsetVisits);
        for (const [at, state] of cutset.entries()) this.#sendOn(visits, state, cutsetVisits[at]);
        this.#sweep(visits);
        for (const [at, state] of cutset.entries()) visits[state] = cutsetVisits[at];
      },
      toTotals: (totals: Float64Array): void => {
        const untilCutset = totals.slice();
        for (const state of cutset) untilCutset[state] = 0;
        this.#sweepBack(untilCutset);
        const cutsetTotals = Float64Array.from(
          cutset,
          (state) => totals[state] + this.#onward(untilCutset, state),
        );
        rest.toTotals(cutsetTotals);
        for (const [at, state] of cutset.entries()) totals[state] = cutsetTotals[at];
        this.#sweepBack(totals);
      },
    };
  }

  /** Turns arrivals into visits everywhere but in the cutset, where they pile up. Gives what ends on the way. */
  #sweep(vector: Float64Array): number {
    let ended = 0;
    for (const state of this.#order) {
      if (vector[state] === 0) continue;
      vector[state] /= this.#leaves[state] || refuseEndless();
      ended += this.#sendOn(vector, state, vector[state]);
    }
    return ended;
  }

  /** Adds the arrivals that some visits to a state lead to elsewhere. Gives those that end. */
  #sendOn(vector: Float64Array, state: number, visits: number): number {
    const { size, firstEdge, target, chance } = this.#graph;
    let ended = 0;
    for (let edge = firstEdge[state], last = firstEdge[state + 1]; edge < last; edge++) {
      const to = target[edge];
      if (to >= size) ended += visits * chance[edge];
      else if (to !== state) vector[to] += visits * chance[edge];
    }
    return ended;
  }

  /** Turns rewards into totals everywhere but in the cutset, whose totals are taken as given. */
  #sweepBack(vector: Float64Array): void {
    for (const state of this.#order.toReversed()) {
      vector[state] = (vector[state] + this.#onward(vector, state)) / this.#leaves[state];
    }
  }

  #onward(totals: Float64Array, state: number): number {
    const { size, firstEdge, target, chance } = this.#graph;
    let total = 0;
    for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
      if (target[edge] < size && target[edge] !== state) total += chance[edge] * totals[target[edge]];
    }
    return total;
  }
}
