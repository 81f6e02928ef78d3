import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BandedElimination } from "./BandedElimination.js";
import { CycleCutset } from "./CycleCutset.js";
import { SparseElimination } from "./SparseElimination.js";

/** Any states, joined anyhow, each with a way to end. */
const graphs = fc
  .array(
    fc.record({
      purse: fc.nat(12),
      heldBack: fc.nat(4),
      ways: fc.array(fc.record({ to: fc.nat(40), weight: fc.integer({ min: 1, max: 9 }) }), { maxLength: 4 }),
    }),
    { minLength: 1, maxLength: 30, size: "max" },
  )
  .map((states) => {
    const size = states.length;
    const [firstEdge, target, chance] = [[0], [], []];
    for (const { ways } of states) {
      const weights = new Map([[size, 1], ...ways.map(({ to, weight }) => [to % size, weight])]);
      const whole = [...weights.values()].reduce((sum, weight) => sum + weight);
      chance.push(...[...weights.values()].map((weight) => weight / whole));
      firstEdge.push(target.push(...weights.keys()));
    }
    return {
      size,
      firstEdge: Int32Array.from(firstEdge),
      target: Int32Array.from(target),
      chance: Float64Array.from(chance),
      purse: Float64Array.from(states, ({ purse }) => purse),
      heldBack: [...states.keys()].filter((state) => states[state].heldBack === 0),
    };
  });

/** Adds up the powers of the chain's matrix, applied to a vector from one side or the other. */
function series({ size, firstEdge, target, chance }, vector, forwards) {
  const sum = new Float64Array(size);
  for (let term = vector; Math.max(...term) > 1e-14; ) {
    const next = new Float64Array(size);
    for (let state = 0; state < size; state++) {
      sum[state] += term[state];
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        const [from, to] = forwards ? [state, target[edge]] : [target[edge], state];
        if (target[edge] < size) next[to] += term[from] * chance[edge];
      }
    }
    term = next;
  }
  return sum;
}

const through = (shortcut) => shortcut.around(new BandedElimination(shortcut.rest()).factor());

describe.each([
  ["banded elimination", (graph) => new BandedElimination(graph).factor()],
  ["a cycle cutset", (graph) => through(new CycleCutset(graph, graph.heldBack))],
  ["sparse elimination", (graph) => through(new SparseElimination(graph, Infinity))],
  ["sparse elimination cut short", (graph) => through(new SparseElimination(graph, 250 * graph.size))],
])("solving by %s", (_, factor) => {
  it.each(["toVisits", "toTotals"])("%s agrees with the series of powers", (way) => {
    fc.assert(
      fc.property(graphs, (graph) => {
        const vector = Float64Array.from(graph.purse, (_, state) => (state + 1) % 3);
        const expected = series(graph, vector, way === "toVisits");
        factor(graph)[way](vector);
        expect([...vector]).toEqual([...expected].map((figure) => expect.closeTo(figure, 9)));
      }),
    );
  });

  it("says so when two states only lead to each other", () => {
    const graph = {
      size: 2,
      firstEdge: Int32Array.of(0, 1, 2),
      target: Int32Array.of(1, 0),
      chance: Float64Array.of(1, 1),
      purse: Float64Array.of(1, 2),
      heldBack: [],
    };
    expect(() => factor(graph)).toThrow(/never end/);
  });
});
