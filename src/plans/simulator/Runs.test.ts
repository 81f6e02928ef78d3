import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AliasTable, Runs, Xoshiro128 } from "./Runs.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Pearson's test, at five standard errors. */
function expectInProportion(counts, chances) {
  const total = sum(counts);
  const chiSquare = sum(
    counts.map((count, at) => (count - total * chances[at]) ** 2 / (total * chances[at])),
  );
  const freedom = counts.length - 1;
  expect(Math.abs(chiSquare - freedom)).toBeLessThan(5 * Math.sqrt(2 * freedom));
}

describe("the generator", () => {
  it("gives the reference output of xoshiro128** 1.1, across two calls", () => {
    const generator = new Xoshiro128([1, 2, 3, 4]);
    const words = new Int32Array(10);
    generator.fill(words.subarray(0, 3));
    generator.fill(words.subarray(3));
    expect([...new Uint32Array(words.buffer)]).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
    ]);
  });

  it("opens neighbouring streams with unrelated bytes", () => {
    const generator = new Xoshiro128([0, 0, 0, 1]);
    const word = new Int32Array(1);
    const counts = Array(256 * 256).fill(0);
    for (let stream = 0, last = 0; stream < 1e6; stream++) {
      generator.startStream(stream);
      generator.fill(word);
      counts[256 * last + (word[0] & 255)]++;
      last = word[0] & 255;
    }
    expectInProportion(counts, Array(counts.length).fill(1 / counts.length));
  });
});

/** How many of the 2³² words pick each thing, by bisecting each column for the height where its pick changes. */
function wordsPicking(table, things) {
  const pick = (column, height) => {
    const word = Int32Array.of((height << 8) | column);
    table.pickAll(word);
    return word[0];
  };
  const words = Array(things).fill(0);
  for (let column = 0; column < 256; column++) {
    let [low, high] = [0, 2 ** 24];
    while (high - low > 1) {
      const middle = (low + high) / 2;
      if (pick(column, middle) === pick(column, 0)) low = middle;
      else high = middle;
    }
    words[pick(column, 0)] += high;
    words[pick(column, 2 ** 24 - 1)] += 2 ** 24 - high;
  }
  return words;
}

it("an alias table gives each thing its share of the words, to within one", () => {
  const weights = fc.array(fc.constantFrom(1e-12, 1e-6, 0.3, 1, 1, 125), {
    minLength: 1,
    maxLength: 256,
    size: "max",
  });
  fc.assert(
    fc.property(weights, (drawn) => {
      const chances = drawn.map((weight) => weight / sum(drawn));
      const words = wordsPicking(new AliasTable(chances), chances.length);
      expect(words).toHaveLength(chances.length);
      expect(Math.max(...words.map((count, at) => Math.abs(count - chances[at] * 2 ** 32)))).toBeLessThan(
        1.001,
      );
    }),
    { numRuns: 30 },
  );
});

describe("runs", () => {
  it("join into a sequence of independent rounds", () => {
    const chances = [125, 75, 15, 1].map((ways) => ways / 216);
    const runs = new Runs(chances, "even");
    const drawn = new Int32Array(400_000);
    runs.drawInto(drawn);
    const outcomes = [...drawn].flatMap((run) => runs.outcomesIn(run));
    const pairs = Array(16).fill(0);
    for (let at = 1; at < outcomes.length; at += 2) pairs[4 * outcomes[at - 1] + outcomes[at]]++;
    expectInProportion(
      pairs,
      chances.flatMap((first) => chances.map((second) => first * second)),
    );
  });

  it.each([[[1]], [[1 - 1e-9, 1e-9]]])("have an end when the chances are %j", (chances) => {
    const runs = new Runs(chances, "1");
    const drawn = new Int32Array(1);
    runs.drawInto(drawn);
    expect(runs.outcomesIn(drawn[0])).toEqual(Array(64).fill(0));
  });
});
