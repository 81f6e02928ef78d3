import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Band } from "./Band.js";
import { Hubs } from "./Hubs.js";
import { Reduction } from "./Reduction.js";

/** Any states, joined anyhow, each with a way to end. */
const graphs = fc
  .array(
    fc.record({
      purse: fc.nat(12),
      hub: fc.nat(4),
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
      heldBack: Uint8Array.from(states, ({ hub }) => Number(hub === 0)),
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

const through = (shortcut) => shortcut.around(new Band(shortcut.rest()).factor());

describe.each([
  ["the band", (graph) => new Band(graph).factor()],
  ["the hubs", (graph) => through(new Hubs(graph, graph.heldBack))],
  ["a whole reduction", (graph) => through(new Reduction(graph, Infinity))],
  ["a reduction cut short", (graph) => through(new Reduction(graph, 250 * graph.size))],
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
      heldBack: new Uint8Array(2),
    };
    expect(() => factor(graph)).toThrow(/never end/);
  });
});
