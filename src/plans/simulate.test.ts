import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ALL_ROLLS } from "../dice/rolls.js";
import { seedState } from "../dice/seedState.js";
import { builtInRules } from "../games/builtIn/builtIn.js";
import { DiceGame } from "../games/duel/DiceGame.js";
import { TableGame } from "../games/table/TableGame.js";
import { Player } from "../money/Player.js";
import { defineRules } from "../rulesFile/readRules.js";
import { simulate } from "./simulate.js";
import { fillWords, seedBlock } from "./simulator/generator.js";
import { solve } from "./solver/solve.js";

const cents = (dollars) => Math.round(dollars * 100);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const strategies = fc.constantFrom("flat", "martingale", "paroli", "dalembert", "bold");
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const tablePlans = fc
  .record({
    pays: fc.constantFrom("1", "3/2", "2/3", "0.95"),
    ownCap: fc.integer({ min: 3, max: 20 }),
    bets: fc.uniqueArray(
      fc.record({
        spot: fc.constantFrom("big", "small", "field", "triple", "single:2", "single:5"),
        stake: fc.constantFrom(0.01, 0.02, 0.03),
      }),
      { minLength: 1, maxLength: 3, selector: ({ spot }) => spot },
    ),
    purse: fc.integer({ min: 1, max: 40 }),
    gain: fc.integer({ min: 0, max: 40 }),
    cap: maybe(fc.integer({ min: 3, max: 12 })),
    rounds: maybe(fc.nat(30)),
    strategy: strategies,
  })
  .map(({ pays, ownCap, purse, gain, cap, ...plan }) => ({
    ...plan,
    rules: defineRules({
      extends: "chuck-a-luck",
      minBet: 0.01,
      bets: { field: { when: "total", totals: ["3-7", "13-18"], pays, maxBet: ownCap / 100 } },
    }),
    purse: purse / 100,
    goal: gain === 40 && plan.rounds < 10 && plan.strategy !== "bold" ? undefined : (purse + gain) / 100,
    maxBet: cap && cap / 100,
  }));

/** The person's chances of a win and a tie, computed by a separate program. */
const DUELS = [
  [{ extends: "duel" }, 1722515 / 3981312, 268141 / 1990656],
  [{ extends: "cee-lo" }, 853 / 1944, 119 / 972],
  [{ extends: "duel-reroll" }, 0.437827082743, 0.124345834515],
  [
    { extends: "duel", rerolls: true },
    Number(14520906277212595n) / Number(37018604205637632n),
    0.124345834515,
  ],
];

/** By rule set: the published chances of a win, a tie and a loss. */
const knownVerdicts = new WeakMap();

function withVerdicts(rules, verdicts) {
  knownVerdicts.set(rules, verdicts);
  return rules;
}

const duelPlans = fc
  .record({
    duel: fc.constantFrom(...DUELS),
    purse: fc.integer({ min: 1, max: 15 }),
    computerPurse: fc.integer({ min: 1, max: 15 }),
    stake: fc.integer({ min: 1, max: 6 }),
    maxBet: maybe(fc.integer({ min: 1, max: 8 })),
    rounds: maybe(fc.nat(30)),
    strategy: strategies,
  })
  .map(({ duel: [file, win, tie], purse, computerPurse, ...plan }) => ({
    ...plan,
    rules: withVerdicts(defineRules({ ...file, purse, computerPurse }), [win, tie, 1 - win - tie]),
  }));

const plans = fc.oneof({ arbitrary: tablePlans, weight: 2 }, { arbitrary: duelPlans, weight: 1 });

function scaled(bets, multiple) {
  return bets.map(({ spot, stake }) => ({ spot, stake: (cents(stake) * multiple) / 100 }));
}

/** A plan as the manual words it, in cents, with a table's nets taken from the live game. */
function byTheBook({ rules, bets, stake, purse, goal, maxBet = Infinity }) {
  if (rules.kind === "duel") {
    const total = cents(rules.purse + rules.computerPurse);
    const staked = (multiple, held) => Math.min(multiple * cents(stake), held, total - held, cents(maxBet));
    return {
      start: cents(rules.purse),
      goal: total,
      floor: 1,
      staked,
      cut: (multiple, held) => Math.ceil(staked(multiple, held) / cents(stake)),
      law: (multiple, held) =>
        knownVerdicts.get(rules).map((chance, at) => [(1 - at) * staked(multiple, held), chance]),
      reaches: (multiple, needed) => multiple * cents(stake) >= needed,
    };
  }
  const floor = sum(bets.map((bet) => cents(bet.stake)));
  const capOf = ({ spot }) =>
    Math.min(maxBet, rules.bets.find(({ name }) => name === spot)?.maxBet ?? Infinity);
  const uncapped = { ...rules, purse: 1e8, bets: rules.bets.map((bet) => ({ ...bet, maxBet: undefined })) };
  const known = [];
  const nets = (multiple) => {
    const game = new TableGame({ rules: uncapped });
    known[multiple] ??= ALL_ROLLS.map((dice) => {
      game.placeBets(scaled(bets, multiple));
      return cents(game.settle(dice).net);
    });
    return known[multiple];
  };
  const laws = [];
  return {
    start: cents(purse),
    goal: goal === undefined ? Infinity : cents(goal),
    floor,
    cut: (multiple, held) =>
      Math.min(
        multiple,
        Math.floor(held / floor),
        ...bets.map((bet) => Math.floor(cents(capOf(bet)) / cents(bet.stake))),
      ),
    law: (multiple) => {
      laws[multiple] ??= [...new Set(nets(multiple))].map((net) => [
        net,
        nets(multiple).filter((other) => other === net).length / 216,
      ]);
      return laws[multiple];
    },
    // A roll is a win if it is one at a multiple that leaves nothing to round.
    reaches: (multiple, needed) => nets(multiple).every((net, roll) => nets(300)[roll] <= 0 || net >= needed),
  };
}

function multipleToPlace(strategy, book, purse, wanted) {
  if (strategy !== "bold") return book.cut(wanted, purse);
  let multiple = 1;
  while (multiple < book.cut(Infinity, purse) && !book.reaches(multiple, book.goal - purse)) multiple++;
  return multiple;
}

/** The next multiple and the wins in a row. */
function after(strategy, multiple, wins, net) {
  if (net === 0) return [multiple, wins];
  if (strategy === "martingale") return [net < 0 ? 2 * multiple : 1, 0];
  if (strategy === "dalembert") return [net < 0 ? multiple + 1 : Math.max(1, multiple - 1), 0];
  return strategy === "paroli" && net > 0 && wins < 2 ? [2 * multiple, wins + 1] : [1, 0];
}

/** Carries every situation forward until nothing is left. */
function bruteForce(plan) {
  const book = byTheBook(plan);
  const result = { goal: 0, ruin: 0, playing: 0, meanRounds: 0, meanPurse: 0 };
  const overBy = [];
  let now = new Map([[0, { purse: book.start, wanted: 1, wins: 0, chance: 1 }]]);
  for (let round = 0; sum([...now.values()].map(({ chance }) => chance)) > 1e-14; round++) {
    const next = new Map();
    for (const { purse, wanted, wins, chance } of now.values()) {
      const ending =
        purse >= book.goal ? "goal" : purse < book.floor ? "ruin" : round === plan.rounds && "playing";
      if (ending) {
        result[ending] += chance;
        result.meanRounds += chance * round;
        result.meanPurse += (chance * purse) / 100;
        continue;
      }
      const multiple = multipleToPlace(plan.strategy, book, purse, wanted);
      for (const [net, likelihood] of book.law(multiple, purse)) {
        const [nextWanted, nextWins] = after(plan.strategy, multiple, wins, net);
        const key = ((purse + net) * 1e5 + nextWanted) * 3 + nextWins;
        if (!next.has(key))
          next.set(key, { purse: purse + net, wanted: nextWanted, wins: nextWins, chance: 0 });
        next.get(key).chance += chance * likelihood;
      }
    }
    overBy.push(result.goal + result.ruin + result.playing);
    now = next;
  }
  const quantile = (share) => overBy.findIndex((over) => over >= share - 1e-12);
  return { ...result, quantiles: { "0.5": quantile(0.5), "0.9": quantile(0.9), "0.99": quantile(0.99) } };
}

/** The rolls of a simulation's first trial. */
function* rollsOf(seed) {
  const [state, word] = [new Int32Array(4), new Int32Array(1)];
  seedBlock(state, seedState(seed), 0);
  for (;;) {
    fillWords(state, word);
    for (const byte of new Uint8Array(word.buffer)) if (byte < 216) yield ALL_ROLLS[byte];
  }
}

/** A function that plays one round of the live game, and gives the new purse. */
function liveGame(plan, book, rolls) {
  const rules = { ...plan.rules, maxBet: plan.maxBet, purse: book.start / 100 };
  if (rules.kind === "table") {
    const game = new TableGame({ rules });
    return (multiple) => {
      game.placeBets(scaled(plan.bets, multiple));
      return game.settle(rolls.next().value).purse;
    };
  }
  const game = new DiceGame(new Player("Ann", 0), new Player("Bot", 0), { rules });
  game.setUp();
  return (multiple, purse) => {
    game.beginTurn(book.staked(multiple, purse) / 100);
    for (;;) {
      const { type } = game.awaiting();
      const dice = type === "choice" ? undefined : rolls.next().value;
      const result = game.step(
        dice ? { type, dice, face: dice.getFirst() } : { type, choice: game.bestChoice() },
      );
      if (result) return result.purse;
    }
  };
}

function expectWithinFiveErrors(plan) {
  const trials = 20_000;
  const exact = solve(plan, { quantiles: false });
  const sampled = simulate(plan, { trials, seed: "check" });
  // A rare event may come up a few times, which the normal curve does not allow for.
  const slack = 3 / trials;
  for (const key of ["goal", "ruin", "playing"]) {
    const error = Math.sqrt((exact[key] * (1 - exact[key])) / trials);
    expect(Math.abs(sampled[key] - exact[key])).toBeLessThanOrEqual(5 * error + slack);
  }
  for (const key of ["meanRounds", "meanPurse"]) {
    const error = (sampled.intervals[key][1] - sampled[key]) / 1.96;
    expect(Math.abs(sampled[key] - exact[key])).toBeLessThanOrEqual(5 * error + slack * exact[key]);
  }
}

describe("on generated plans", () => {
  it("the solver's chances add up to 1 and agree with brute force", () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const solution = solve(plan);
        const { quantiles, ...figures } = bruteForce(plan);
        expect(solution.goal + solution.ruin + solution.playing).toBeCloseTo(1, 11);
        expect(sum(solution.distribution.map(({ chance }) => chance))).toBeCloseTo(1, 11);
        expect(solution.quantiles).toEqual(quantiles);
        for (const [key, figure] of Object.entries(figures)) {
          expect(Math.abs(solution[key] - figure), key).toBeLessThan(1e-9 * Math.max(1, figure));
        }
      }),
      { numRuns: 200 },
    );
  });

  it("the simulator is within five standard errors of the solver", () => {
    fc.assert(fc.property(plans, expectWithinFiveErrors), { numRuns: 150 });
  });

  it("the simulator and the live game reach the same purse on the same dice", () => {
    fc.assert(
      fc.property(plans, fc.string(), (plan, seed) => {
        const book = byTheBook(plan);
        const play = liveGame(plan, book, rollsOf(seed));
        let [purse, wanted, wins, rounds] = [book.start, 1, 0, 0];
        for (; purse >= book.floor && purse < book.goal && rounds !== plan.rounds; rounds++) {
          const multiple = multipleToPlace(plan.strategy, book, purse, wanted);
          const net = cents(play(multiple, purse)) - purse;
          [wanted, wins] = after(plan.strategy, multiple, wins, net);
          purse += net;
        }
        expect(simulate(plan, { trials: 1, seed })).toMatchObject({ meanPurse: purse / 100, rounds });
      }),
      { numRuns: 300 },
    );
  });
});

it.each([
  ["an optimal policy on several spots", { strategy: "optimal", goal: 200, maxBet: 25 }],
  [
    "an optimal policy at sic bo",
    { rules: builtInRules("sic-bo"), strategy: "optimal", goal: 400, maxBet: 10 },
  ],
  [
    "a chain solved by its hubs",
    { bets: [{ spot: "single:3", stake: 1 }], strategy: "dalembert", goal: 300 },
  ],
  [
    "a chain solved by reduction",
    { bets: [{ spot: "big", stake: 1 }], strategy: "martingale", purse: 1000, goal: 2000 },
  ],
])("the simulator agrees with the solver on %s", (_, plan) => {
  expectWithinFiveErrors({ rules: builtInRules("chuck-a-luck"), ...plan });
});
