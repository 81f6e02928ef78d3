import { refuseEndless } from "../../Plan.js";
import type { Factored, Graph } from "../Chain.js";

/** The position of each state when all are ordered by purse. A counting sort, exact for evenly spaced purses. */
function ranksByPurse({ size, purse }: Graph): Int32Array {
  let [least, most] = [Infinity, 0];
  for (let state = 0; state < size; state++) {
    least = Math.min(least, purse[state]);
    most = Math.max(most, purse[state]);
  }
  const scale = size / (most - least || 1);
  const ranks = new Int32Array(size);
  const before = new Int32Array(size + 2);
  for (let state = 0; state < size; state++) {
    ranks[state] = Math.round((purse[state] - least) * scale);
    before[ranks[state] + 1]++;
  }
  for (let bucket = 0; bucket < size; bucket++) before[bucket + 1] += before[bucket];
  for (let state = 0; state < size; state++) ranks[state] = before[ranks[state]]++;
  return ranks;
}

/**
 * Gaussian elimination on a chain ordered by purse, where each row has entries only near the
 * diagonal. Its cost is known before it starts. Each pivot is a sum of chances, never 1 minus one
 * (Grassmann, Taksar and Heyman), so no digits are lost however long the game.
 */
export class BandedElimination {
  /** What `factor` will take. */
  readonly steps: number = 0;
  readonly cells: number = 0;
  readonly #graph: Graph;
  readonly #rank: Int32Array;
  /** By row: its first and last columns, with all that elimination fills in. */
  readonly #first: Int32Array;
  readonly #last: Int32Array;

  constructor(graph: Graph) {
    const { size, firstEdge, target } = graph;
    const rank = ranksByPurse(graph);
    const first = new Int32Array(size);
    const last = new Int32Array(size);
    for (let state = 0; state < size; state++) {
      const row = rank[state];
      first[row] = last[row] = row;
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        if (target[edge] >= size) continue;
        first[row] = Math.min(first[row], rank[target[edge]]);
        last[row] = Math.max(last[row], rank[target[edge]]);
      }
    }
    const widthBefore = new Float64Array(size + 1);
    for (let row = 0, furthest = 0; row < size; row++) {
      if (first[row] < row) last[row] = Math.max(last[row], furthest);
      furthest = Math.max(furthest, last[row]);
      widthBefore[row + 1] = widthBefore[row] + last[row] - row + 1;
      this.steps += widthBefore[row] - widthBefore[first[row]];
      this.cells += last[row] - first[row] + 1;
    }
    [this.#graph, this.#rank, this.#first, this.#last] = [graph, rank, first, last];
  }

  factor(): Factored {
    const { size } = this.#graph;
    const [first, last] = [this.#first, this.#last];
    const { cell, origin, exit } = this.#layOut();
    for (let row = 0; row < size; row++) {
      const here = origin[row];
      for (let earlier = first[row]; earlier < row; earlier++) {
        if (cell[here + earlier] === 0) continue;
        const there = origin[earlier];
        const share = cell[here + earlier] / cell[there + earlier];
        cell[here + earlier] = share;
        exit[row] += share * exit[earlier];
        for (let column = earlier + 1, end = last[earlier]; column <= end; column++) {
          cell[here + column] += share * cell[there + column];
        }
      }
      let leaves = exit[row];
      for (let column = row + 1; column <= last[row]; column++) leaves += cell[here + column];
      cell[here + row] = leaves > 0 ? leaves : refuseEndless();
    }

    return {
      toVisits: this.#inRankOrder((visits) => {
        for (let row = 0; row < size; row++) {
          visits[row] /= cell[origin[row] + row];
          for (let to = row + 1; to <= last[row]; to++) visits[to] += visits[row] * cell[origin[row] + to];
        }
        for (let row = size - 1; row >= 0; row--) {
          for (let to = first[row]; to < row; to++) visits[to] += visits[row] * cell[origin[row] + to];
        }
      }),
      toTotals: this.#inRankOrder((totals) => {
        for (let row = 0; row < size; row++) {
          for (let to = first[row]; to < row; to++) totals[row] += cell[origin[row] + to] * totals[to];
        }
        for (let row = size - 1; row >= 0; row--) {
          for (let to = row + 1; to <= last[row]; to++) totals[row] += cell[origin[row] + to] * totals[to];
          totals[row] /= cell[origin[row] + row];
        }
      }),
    };
  }

  /** Entry (row, column) is `cell[origin[row] + column]`, and `exit` is each row's chance of ending. */
  #layOut(): { cell: Float64Array; origin: Int32Array; exit: Float64Array } {
    const { size, firstEdge, target, chance } = this.#graph;
    const cell = new Float64Array(this.cells);
    const origin = new Int32Array(size);
    const exit = new Float64Array(size);
    for (let row = 0, used = 0; row < size; row++) {
      origin[row] = used - this.#first[row];
      used += this.#last[row] - this.#first[row] + 1;
    }
    for (let state = 0; state < size; state++) {
      const row = this.#rank[state];
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        if (target[edge] >= size) exit[row] += chance[edge];
        else cell[origin[row] + this.#rank[target[edge]]] += chance[edge];
      }
    }
    return { cell, origin, exit };
  }

  #inRankOrder(work: (vector: Float64Array) => void): (vector: Float64Array) => void {
    const rank = this.#rank;
    return (vector: Float64Array): void => {
      const ordered = new Float64Array(rank.length);
      for (let state = 0; state < rank.length; state++) ordered[rank[state]] = vector[state];
      work(ordered);
      for (let state = 0; state < rank.length; state++) vector[state] = ordered[rank[state]];
    };
  }
}
