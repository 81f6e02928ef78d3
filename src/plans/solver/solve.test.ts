import { describe, expect, it } from "vitest";
import { builtInRules } from "../../games/builtIn.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { LIMITS } from "./limits.js";
import { purseBands, solve, solveWithin } from "./solve.js";

const rules = builtInRules("chuck-a-luck");
const duel = builtInRules("duel");
const on = (spot, stake) => ({ spot, stake });
const single = [on("single:3", 5)];
const big = [on("big", 5)];
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

/** A figure holds to its printed digits. */
function expectFigure(actual, printed) {
  const decimals = printed.split(".")[1]?.length ?? 0;
  expect(actual).toBeCloseTo(Number(printed), decimals < 2 ? 10 : decimals);
}

describe("figures computed by a separate program", () => {
  const capped = { bets: big, strategy: "martingale", purse: 500, goal: 1000, maxBet: 100 };
  const inDuel = (stake, strategy) => ({ rules: duel, stake, strategy });
  it.each([
    [
      "Single, 100 rounds",
      { bets: single, rounds: 100 },
      "0.075901370703 0.186004152954 91.617219645 78.792310267",
    ],
    [
      "Single, 1,000 rounds",
      { bets: single, rounds: 1000 },
      "0.241022872309 0.755315783695 216.807082885 49.813175258",
    ],
    ["Single", { bets: single }, "0.241855003899 0.758144996101 217.429765610 49.669035738"],
    [
      "Single, no goal",
      { bets: single, rounds: 100, goal: undefined },
      "0 0.186006918065 94.589714284 78.104232805",
    ],
    [
      "three bets",
      { bets: [...big, on("single:6", 2), on("triple", 1)] },
      "0.221466381672 0.778533618328 138.100752437 48.851573172",
    ],
    ["Big", { bets: big }, "0.247610532019 0.752389467981 363.440833892 49.522106404"],
    [
      "martingale",
      { bets: big, strategy: "martingale" },
      "0.444876264244 0.555123735756 32.106111407 88.975252849",
    ],
    ["paroli", { bets: big, strategy: "paroli" }, "0.370812009798 0.629187990202 103.355556918 75.724928703"],
    [
      "dalembert",
      { bets: big, strategy: "dalembert" },
      "0.422724178691 0.577275821309 35.256150789 85.547237466",
    ],
    ["bold", { bets: big, strategy: "bold" }, "0.486111111111 0.513888888889 1 97.222222222"],
    [
      "capped martingale, 200 rounds",
      { ...capped, rounds: 200 },
      "0.026864514835 0.304767268767 169.122062240 425.402605546",
    ],
    ["capped martingale", capped, "0.340400505913 0.659599494087 359.274586025 340.400505913"],
    [
      "20,000 purses",
      { bets: [on("single:3", 1)], purse: 19_950, goal: 20_000 },
      "0.068291412 0.931708588 401416.53 1365.9015",
    ],
    ["optimal to 150", { strategy: "optimal", goal: 150 }, "0.647981486243"],
    ["optimal under a cap", { strategy: "optimal", maxBet: 25 }, "0.449027174286"],
    ["optimal to 1,000", { strategy: "optimal", goal: 1000 }, "0.090161318854"],
    ["the duel at $1", inDuel(1), "0.5 0.5 11556.683105807 100"],
    ["the duel at $10", inDuel(10), "0.5 0.5 115.566831058 100"],
    ["the duel at $30", inDuel(30), "0.5 0.5 14.638465267 100"],
    ["the duel at $30, martingale", inDuel(30, "martingale"), "0.5 0.5 7.227647935 100"],
    ["the duel at $100", inDuel(100), "0.5 0.5 1.155668311 100"],
  ])("%s", (_, plan, figures) => {
    const { goal, ruin, meanRounds, meanPurse } = solve({ rules, goal: 200, ...plan });
    for (const [at, printed] of figures.split(" ").entries()) {
      expectFigure([goal, ruin, meanRounds, meanPurse][at], printed);
    }
  });

  it.each([
    ["cee-lo-bank", "flat", "0.369294453705", "105.871492499"],
    ["chinchirorin", "flat", "0.457344986888", "50.291052212"],
    ["chinchirorin", "martingale", "0.503960777151", "13.666099401"],
  ])("%s at $10, %s, where nobody pays more than they hold", (game, strategy, chance, turns) => {
    const { goal, meanRounds, distribution } = solve({ rules: builtInRules(game), stake: 10, strategy });
    expectFigure(goal, chance);
    expectFigure(meanRounds, turns);
    expect(distribution.map(({ purse }) => purse)).toEqual([0, 200]);
  });

  it("a flat $1 on Any Triple at 40 to 1", () => {
    const kind = defineRules({ extends: "chuck-a-luck", bets: { triple: { when: "any-triple", pays: 40 } } });
    const plan = { rules: kind, bets: [on("triple", 1)], goal: 10_000 };
    expectFigure(solve(plan, { quantiles: false }).goal, "0.486122177568");
  });

  it.each([
    [1, 8754],
    [10, 88],
  ])("the median length of the duel at $%i", (stake, median) => {
    expect(solve({ rules: duel, stake }).quantiles["0.5"]).toBe(median);
  });
});

describe("gambler's ruin", () => {
  it.each([
    [1, 2],
    [20, 40],
    [3, 500],
    [4990, 5000],
  ])("from %i to %i on Big", (purse, goal) => {
    const [win, lose] = [105 / 216, 111 / 216];
    const chance = (1 - (lose / win) ** purse) / (1 - (lose / win) ** goal);
    const solution = solve({ rules, bets: [on("big", 1)], purse, goal }, { quantiles: false });
    expect(solution.goal / chance).toBeCloseTo(1, 10);
    expect(solution.meanRounds / ((purse - goal * chance) / (lose - win))).toBeCloseTo(1, 10);
  });

  it("loses no digits in a fair game of billions of rounds", () => {
    const fair = defineRules({ kind: "table", bets: { high: { when: "total", totals: "11-18", pays: 1 } } });
    const solution = solve({ rules: fair, bets: [on("high", 1)], purse: 30_000, goal: 100_000 });
    expect(solution.goal).toBeCloseTo(0.3, 10);
    expect(solution.meanRounds / (30_000 * 70_000)).toBeCloseTo(1, 10);
    expect(solution.quantiles).toEqual({ "0.5": null, "0.9": null, "0.99": null });
  });

  it("counts cancelled turns in a duel with unequal purses", () => {
    const solution = solve({
      rules: defineRules({ extends: "duel", purse: 7, computerPurse: 13 }),
      stake: 1,
    });
    expect(solution.goal).toBeCloseTo(7 / 20, 12);
    expect(solution.meanRounds).toBeCloseTo((7 * 13) / (1 - 268141 / 1990656), 9);
  });
});

describe("rounding", () => {
  it.each([200, 5000])("leaves a goal of %i on Field possible, and ruin uncertain", (goal) => {
    const solution = solve({ rules, bets: [on("field", 1)], goal }, { quantiles: false });
    expect(solution.goal).toBeGreaterThan(0);
    expect(solution.ruin).toBeLessThan(1);
    expect(solution.distribution[0].chance).toBeLessThan(1);
    expect(solution.ruin).toBeCloseTo(1, 12);
  });

  it("leaves the only ending certain", () => {
    expect(solve({ rules, bets: single, rounds: 17 })).toMatchObject({ goal: 0, ruin: 0, playing: 1 });
  });
});

describe("plans that are over before they start", () => {
  it.each(["flat", "martingale", "bold"])("a purse below the base stake is ruin, with %s", (strategy) => {
    expect(solve({ rules, bets: big, purse: 3, goal: 200, strategy })).toMatchObject({
      ruin: 1,
      meanRounds: 0,
      meanPurse: 3,
    });
  });

  it.each([{ bets: big }, { strategy: "optimal" }])("a goal already reached is the goal: %j", (plan) => {
    expect(solve({ rules, goal: 100, ...plan })).toMatchObject({
      goal: 1,
      meanRounds: 0,
      quantiles: { "0.99": 0 },
    });
  });

  it("no rounds leave the purse as it was", () => {
    expect(solve({ rules, bets: big, rounds: 0 })).toMatchObject({
      playing: 1,
      distribution: [{ purse: 100, chance: 1 }],
    });
  });
});

describe("bets that always cancel", () => {
  const halves = defineRules({
    kind: "table",
    bets: {
      low: { when: "total", totals: "3-10", pays: 1 },
      high: { when: "total", totals: "11-18", pays: 1 },
    },
  });
  const plan = { rules: halves, bets: [on("low", 5), on("high", 5)], goal: 200 };

  it.each(["flat", "martingale", "paroli", "dalembert", "bold"])("can never end with %s", (strategy) => {
    expect(() => solve({ ...plan, strategy })).toThrow(refusal("bad-plan", /never end/));
  });

  it("play out a round limit", () => {
    expect(solve({ ...plan, rounds: 50 })).toMatchObject({ playing: 1, meanRounds: 50, meanPurse: 100 });
  });
});

describe("large plans", () => {
  it("ignores a round limit that no game reaches", () => {
    expectFigure(solve({ rules: duel, stake: 1, rounds: 1e9 }).meanRounds, "11556.683105807");
  });

  it("solves d'Alembert from $1 to a distant goal", () => {
    const plan = { rules, bets: [on("big", 1)], strategy: "dalembert", purse: 500, goal: 1000 };
    const { goal, ruin } = solve(plan, { quantiles: false });
    expect(goal + ruin).toBeCloseTo(1, 10);
  });

  it("names the limit on rounds", () => {
    expect(() => solve({ rules, bets: big, rounds: 1e21 })).toThrow(refusal("too-large", /1,000,000,000/));
  });

  it.each([
    ["too many purses", { goal: 1e7 }],
    ["too wide a chain", { strategy: "martingale", purse: 5000, goal: 10_000 }],
    ["too many rounds", { purse: 40_000, goal: 50_000, rounds: 1e6 }],
  ])("refuses %s, naming the limit and simulate", (_, plan) => {
    expect(() => solve({ rules, bets: [on("single:3", 1)], ...plan })).toThrow(
      refusal("too-large", /limit of [\d,]+ .*simulate/),
    );
  });

  it.each([
    ["too many transitions", { strategy: "martingale", purse: 50_000, goal: 100_000 }],
    ["no goal and a huge round limit", { rounds: 1e9 }],
  ])("refuses %s under lower limits, naming the limit and simulate", (_, plan) => {
    const limits = { ...LIMITS, states: 50_000, transitions: 100_000 };
    expect(() => solveWithin(limits, { rules, bets: [on("single:3", 1)], ...plan })).toThrow(
      refusal("too-large", /limit of 100,000 transitions.*simulate/),
    );
  });
});

it("a misspelt key, or a name in place of rules, is refused rather than ignored", () => {
  const plan = { rules: duel, stake: 10 };
  expect(() => solve({ ...plan, round: 5 })).toThrow('Did you mean "rounds"');
  expect(() => solve({ ...plan, rules: "duel" })).toThrow("builtInRules");
});

const plan = { rules: builtInRules("chuck-a-luck"), bets: [{ spot: "big", stake: 10 }] };
const bandsOf = (more) => purseBands({ ...plan, ...more }, solve({ ...plan, ...more }));

it("gives the binomial percentiles of the first rounds", () => {
  // Two rounds of Big leave 80, 100 or 120, with chances of 26.4%, 50.0% and 23.6%.
  expect(bandsOf({ rounds: 2 })).toEqual([
    { round: 0, purses: [100, 100, 100, 100, 100] },
    { round: 1, purses: [90, 90, 90, 110, 110] },
    { round: 2, purses: [80, 80, 100, 100, 120] },
  ]);
});

it("keeps the purse of a game that has ended", () => {
  expect(bandsOf({ goal: 200 }).at(-1).purses).toEqual([0, 0, 0, 200, 200]);
});

it("has only the start for a plan that is already over", () => {
  expect(bandsOf({ goal: 50 })).toHaveLength(1);
});

describe("$5 on Big from $100", () => {
  const onBig = { rules, bets: [on("big", 5)] };

  it.each([
    [{ goal: 150, stopLoss: 40 }, 0.325659066147, 76.972925137, 89.309315953],
    [{ goal: 200, strategy: "fibonacci" }, 0.41041940436, 72.380844113, 82.083880872],
  ])("with %j has the figures of a separate program", (more, goal, meanRounds, meanPurse) => {
    expect(solve({ ...onBig, ...more })).toMatchObject({
      goal: expect.closeTo(goal, 11),
      meanRounds: expect.closeTo(meanRounds, 8),
      meanPurse: expect.closeTo(meanPurse, 8),
    });
  });

  it("stops before a bet would pass the stop-loss", () => {
    const endsOf = (stopLoss) =>
      solve({ ...onBig, goal: 110, stopLoss }).distribution.map(({ purse }) => purse);
    expect([4.99, 5, 14.99, 15].map(endsOf)).toEqual([[100], [95, 110], [90, 110], [85, 110]]);
  });

  it("is not changed by a stop-loss larger than the purse", () => {
    expect(solve({ ...onBig, goal: 150, stopLoss: 500 })).toEqual(solve({ ...onBig, goal: 150 }));
  });
});
