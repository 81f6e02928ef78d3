import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInRules } from "../games/builtIn.js";
import { purseFor } from "./purseFor.js";
import { solve } from "./solver/solve.js";

const onBig = { rules: builtInRules("chuck-a-luck"), bets: [{ spot: "big", stake: 5 }] };

test.each(["5%", 0.05, "1/20"])("200 rounds of $5 on Big at a risk of %s need $165", (risk) => {
  expect(purseFor({ ...onBig, rounds: 200 }, risk)).toBe(165);
});

test("$165 is within that risk, and $160 is not", () => {
  expect(solve({ ...onBig, rounds: 200, purse: 165 }).ruin).toBeCloseTo(0.045647971224, 11);
  expect(solve({ ...onBig, rounds: 200, purse: 160 }).ruin).toBeCloseTo(0.054407672062, 11);
});

test("with no risk at all, the purse covers a loss in every round and one stake more", () => {
  expect(purseFor({ ...onBig, rounds: 30 }, 0)).toBe(155);
});

test("a chance of ruin that equals the risk is enough", () => {
  // Big loses on 111 of the 216 rolls.
  expect(purseFor({ ...onBig, rounds: 1 }, "111/216")).toBe(5);
  expect(purseFor({ ...onBig, rounds: 1 }, "110/216")).toBe(10);
});

test("it is the first purse that a search step by step accepts", () => {
  const bet = fc.record({
    spot: fc.constantFrom("big", "triple", "single:2"),
    stake: fc.constantFrom(1, 2.5),
  });
  const plans = fc.oneof(
    fc.record({
      rules: fc.constant(onBig.rules),
      bets: fc.array(bet, { minLength: 1, maxLength: 2 }),
      goal: fc.constantFrom(undefined, 40),
    }),
    fc.record({
      rules: fc.constantFrom("duel", "chinchirorin").map((id) => builtInRules(id)),
      stake: fc.constantFrom(1, 3),
    }),
  );
  fc.assert(
    fc.property(plans, fc.nat(25), fc.integer({ min: 1, max: 90 }), (base, rounds, percent) => {
      const plan = { ...base, rounds };
      const step = plan.stake ?? plan.bets.reduce((sum, { stake }) => sum + stake, 0);
      let purse = step;
      while (solve({ ...plan, purse }).ruin > percent / 100) purse += step;
      expect(purseFor(plan, `${percent}%`)).toBe(purse);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [{ rounds: undefined, goal: 200 }, "5%", "how many rounds", "rounds"],
  [{ strategy: "martingale" }, "5%", "flat bets only", "risk"],
  [{ stopLoss: 40 }, "5%", "not both", "risk"],
  [{}, "100%", "just under 100%", "risk"],
  [{}, -0.01, "from 0%", "risk"],
  [{}, "5", "Did you mean 5%", "risk"],
  [{}, Number.NaN, "NaN is not a risk", "risk"],
  [{}, undefined, "undefined is not a risk", "risk"],
])("%j with a risk of %j is refused", (change, risk, words, field) => {
  expect(() => purseFor({ ...onBig, rounds: 10, ...change }, risk)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(words), path: [field] }),
  );
});

test("too many rounds are refused, with advice that fits a search", () => {
  expect(() => purseFor({ ...onBig, rounds: 30_000 }, "5%")).toThrow(
    /limit of 600,000,000 steps. Use fewer rounds/,
  );
});
