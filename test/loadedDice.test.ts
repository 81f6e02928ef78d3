/** Loaded dice in play and in every kind of analysis. The figures are from a separate program, or brute force. */
import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { bestChoice } from "../src/games/duel/policy.js";
import {
  Combination,
  DiceGame,
  Die,
  defineRules,
  duelOdds,
  house,
  Player,
  Session,
  scriptedSource,
  seededSource,
  simulate,
  solve,
  spotWorking,
  TableGame,
  tableOdds,
  tune,
} from "../src/index.js";
import {
  expectedHand,
  expectedPayout,
  generatedRankedDuels,
  generatedTables,
  ROLLS,
} from "./support/ruleSets.js";
import { chanceOfRoll, exactChanceOfRoll, weightsUpTo } from "./support/weights.js";

const FAIR = [1, 1, 1, 1, 1, 1];
const HEAVY_SIX = [1, 1, 1, 1, 1, 2];
const THIRD_DIE = [FAIR, FAIR, HEAVY_SIX];
const WOLF = [3246, 3449, 2897, 2841, 3635, 3932];
const BIG = [{ spot: "big", stake: 5 }];

const loaded = (id, weights, more = {}) => defineRules({ extends: id, weights, ...more });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const anyWeights = fc.oneof(weightsUpTo(3), weightsUpTo(33_333));

describe("a table's odds", () => {
  const edgesOf = (weights) => {
    const odds = tableOdds(loaded("chuck-a-luck", weights));
    return ["single:6", "single:1", "triple", "big", "small", "field"].map(
      (spot) => odds.find(({ bet }) => bet === spot).houseEdge,
    );
  };

  test.each([
    [HEAVY_SIX, ["-225/343", "62/343", "-60/343", "-71/343", "97/343", "-3/343"]],
    [THIRD_DIE, ["-5/28", "23/252", "5/36", "-4/63", "5/42", "1/9"]],
  ])("are exact with the weights %j", (weights, edges) => {
    expect(edgesOf(weights).map((edge) => edge.toFraction())).toEqual(edges);
  });

  test("follow Rudolf Wolf's white die", () => {
    const edges = [-0.124436494, 0.071022339, 0.103733414, -0.043979363, 0.101803013, 0.107609429];
    expect(edgesOf(WOLF).map(Number)).toEqual(edges.map((edge) => expect.closeTo(edge, 8)));
  });

  test("agree with brute force on every spot, as does the working", () => {
    fc.assert(
      fc.property(generatedTables, anyWeights, (table, weights) => {
        const rules = { ...table, weights };
        const chances = ROLLS.map((faces) => exactChanceOfRoll(weights, faces));
        for (const { bet: spot, houseEdge, winChance, variance } of tableOdds(rules)) {
          const [name, chosen] = spot.split(":");
          const bet = rules.bets.find((each) => each.name === name);
          const byNet = new Map();
          for (const [roll, faces] of ROLLS.entries()) {
            const payout = expectedPayout(bet, chosen?.split("-").map(Number) ?? [], faces);
            const net = payout === "lose" ? "-1" : `${payout.win}/${payout.stake}`;
            byNet.set(net, (byNet.get(net) ?? 0n) + chances[roll][0]);
          }
          const meanOf = (measure) =>
            [...byNet].reduce(
              (mean, [net, ways]) =>
                mean.add(new Fraction(ways, chances[0][1]).mul(measure(new Fraction(net)))),
              new Fraction(0),
            );
          const mean = meanOf((net) => net);
          expect(houseEdge).toEqual(mean.neg());
          expect(winChance).toEqual(meanOf((net) => Number(net.gt(0))));
          expect(variance).toEqual(meanOf((net) => net.mul(net)).sub(mean.mul(mean)));
          for (const { net, chance } of spotWorking(rules, spot).outcomes)
            expect(chance).toEqual(meanOf((other) => Number(other.equals(net))));
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe("tune", () => {
  const rules = loaded("chuck-a-luck", THIRD_DIE);

  test("gives the named spot its edge, and reports the others", () => {
    // Single 1 has an edge of 23/252 at 10 to 1, and three 1s come up once in 252 throws.
    const { spot, exact, options } = tune(rules, "single 1", "13/252");
    expect([spot, exact.toFraction()]).toEqual(["single:1", "20"]);
    // Three 6s come up twice in 252, so 10 more takes Single 6 from -45/252 to -65/252.
    expect(options[0].bySpot["single:6"].toFraction()).toBe("-65/252");
  });

  test("takes the player's best spot when only the bet is named", () => {
    const { spot, exact } = tune(rules, "single", "-35/252");
    expect([spot, exact.toFraction()]).toEqual(["single:6", "5"]);
    expect(() => tune(rules, "single", "5%")).toThrow("No payout gives Single 6 that edge");
  });

  test("names no spot for a bet that has only one", () => {
    // A triple comes up in 13 of 343 ways.
    const tuning = tune(loaded("chuck-a-luck", HEAVY_SIX), "triple", 0);
    expect(tuning.exact.toFraction()).toBe("330/13");
    expect(tuning).not.toHaveProperty("spot");
  });
});

/** Searches a duel's turn in doubles, roll by roll. It gives what throwing is worth to the leader and the follower. */
function searchTurn(rules) {
  const chances = new Map();
  const hands = new Map();
  for (const faces of ROLLS) {
    const hand = { ...expectedHand(rules, faces), faces };
    hands.set(hand.score, hand);
    chances.set(hand.score, (chances.get(hand.score) ?? 0) + chanceOfRoll(rules.weights, faces));
  }
  const scoring = sum([...chances].map(([score, chance]) => (score === undefined ? 0 : chance)));
  const play = (worthOf, mayGiveUp) => {
    const worth = new Map([...hands].map(([score, hand]) => [score, worthOf(hand)]));
    const mean = (of) => sum([...chances].map(([score, chance]) => chance * of(score)));
    if (rules.tries === "unlimited")
      return { value: mean((score) => (score === undefined ? 0 : worth.get(score))) / scoring };
    const rolling = [undefined, mean((score) => worth.get(score))];
    for (let left = 1; left < rules.tries; left++) {
      rolling.push(
        mean((score) => {
          if (score === undefined) return rolling[left];
          return mayGiveUp(hands.get(score)) ? Math.max(worth.get(score), rolling[left]) : worth.get(score);
        }),
      );
    }
    return { value: rolling.at(-1), gainOfKeeping: (score, left) => worth.get(score) - rolling[left] };
  };
  const wonBy = (one, other) => {
    const order = Math.sign((one.score ?? -1) - (other.score ?? -1));
    return order * (order > 0 ? Math.max(one.pays, other.costs) : Math.max(other.pays, one.costs));
  };
  const follower = (led) =>
    play(
      (hand) => wonBy(hand, led),
      () => rules.rerolls,
    );
  const outright = ({ outright, pays, costs }) => ({ win: pays, lose: -costs })[outright];
  const leader = play(
    (hand) => outright(hand) ?? -follower(hand).value,
    (hand) => rules.rerolls && !hand.outright,
  );
  return { leader, follower, hands: [...hands.values()] };
}

describe("a duel", () => {
  const longDuels = fc
    .tuple(generatedRankedDuels, anyWeights)
    .map(([rules, weights]) => defineRules({ ...rules, weights, tries: 50, rerolls: true }));
  const duels = fc.tuple(generatedRankedDuels, anyWeights).map(([rules, weights]) => ({ ...rules, weights }));

  test("is cancelled more or less often", () => {
    expect(duelOdds(loaded("duel", HEAVY_SIX)).tie.valueOf()).toBeCloseTo(0.126727741649, 11);
  });

  test.each([
    ["any rules", duels, 40],
    ["rerolls and 50 tries", longDuels, 12],
  ])("has the mean that a search finds, with %s", (_, generated, numRuns) => {
    fc.assert(
      fc.property(generated, (rules) => {
        const odd = sum([1, 3, 5].map((face) => chanceOfRoll(rules.weights, [face])));
        const leads = { human: 1, computer: 0, toss: odd }[rules.lead];
        const { mean, win, tie, lose } = duelOdds(rules);
        expect(mean.valueOf()).toBeCloseTo((2 * leads - 1) * searchTurn(rules).leader.value, 11);
        expect(win.valueOf() + tie.valueOf() + lose.valueOf()).toBeCloseTo(1, 12);
        const { meanPurse } = solve({ rules, purse: 100, stake: 1, rounds: 1 });
        expect(meanPurse).toBeCloseTo(100 + mean.valueOf(), 11);
      }),
      { numRuns },
    );
  });

  test("gives the hints that a search finds", () => {
    fc.assert(
      fc.property(longDuels, fc.integer({ min: 1, max: 49 }), (rules, throwsLeft) => {
        const { leader, follower, hands } = searchTurn(rules);
        const shown = (hand) => hand && new Combination(...hand.faces, rules);
        for (const led of [undefined, ...hands.filter(({ outright }) => !outright)]) {
          const { gainOfKeeping } = led ? follower(led) : leader;
          for (const hand of hands.filter(
            ({ score, outright }) => score !== undefined && (led || !outright),
          )) {
            const gain = gainOfKeeping(hand.score, throwsLeft);
            const hint = bestChoice(rules, { held: shown(hand), toBeat: shown(led), throwsLeft });
            // Doubles cannot settle a closer choice than this.
            if (Math.abs(gain) > 1e-9) expect(hint).toBe(gain > 0 ? "keep" : "roll");
          }
        }
      }),
      { numRuns: 12 },
    );
  });
});

describe("a plan", () => {
  const plan = { rules: loaded("chuck-a-luck", THIRD_DIE), bets: BIG, goal: 200 };

  test("is solved", () => {
    expect(solve(plan)).toMatchObject({
      goal: expect.closeTo(0.927108833896, 11),
      meanRounds: expect.closeTo(269.078565355, 8),
      meanPurse: expect.closeTo(185.421766779, 8),
    });
  });

  test("is simulated", () => {
    // Four standard errors of 20,000 trials are 0.0074.
    expect(Math.abs(simulate(plan, { trials: 20_000, seed: 1 }).goal - 0.927108833896)).toBeLessThan(0.0074);
  });
});

test("the house's night follows the weights, with known bets and with guests", () => {
  const rules = loaded("chuck-a-luck", HEAVY_SIX);
  expect(house({ rules, bets: BIG, rounds: 1 })).toMatchObject({
    meanTake: expect.closeTo((5 * -71) / 343, 12),
    losingChance: expect.closeTo(207 / 343, 12),
  });
  const meanEdge = ((-225 + 5 * 62) / 6 - 60 - 71 + 97 - 3) / 5 / 343;
  expect(house({ rules, guests: 3, stake: 2, rounds: 10 }).meanTake).toBeCloseTo(60 * meanEdge, 10);
});

describe("play", () => {
  const only = (face) => FAIR.map((_, at) => (at + 1 === face ? 199_995 : 1));
  const rigged = [only(2), only(6), only(3)];
  const seeded = (seed) => new Die(seededSource(seed));

  test("throws each die by its own weights", () => {
    const game = new TableGame({ rules: loaded("chuck-a-luck", rigged), die: seeded(1) });
    expect(game.playRound(BIG).dice.faces).toEqual([2, 6, 3]);
  });

  test("tosses with the first die", () => {
    const rules = loaded("duel-reroll", [only(4), FAIR, FAIR]);
    const game = new DiceGame(new Player("Ann", 100), new Player("Bot", 100), { rules, die: seeded(1) });
    expect(Array.from({ length: 10 }, () => game.playTurn(1).toss)).toEqual(Array(10).fill(4));
  });

  test("shows each face about as often as its weight says", () => {
    const game = new TableGame({ rules: loaded("chuck-a-luck", WOLF), die: seeded("wolf"), purse: 1e6 });
    const faces = Array.from({ length: 4000 }, () => game.playRound(BIG).dice.faces).flat();
    const chiSquare = sum(
      WOLF.map((weight, at) => {
        const expected = (faces.length * weight) / sum(WOLF);
        return (faces.filter((face) => face === at + 1).length - expected) ** 2 / expected;
      }),
    );
    // One sample in 1,000 passes 20.5. Fair dice would give about 170.
    expect(chiSquare).toBeLessThan(20.5);
  });

  test("takes given faces as they are", () => {
    const rules = loaded("chuck-a-luck", rigged);
    for (const die of [new Die(scriptedSource([5, 5, 5])), { roll: () => 5 }])
      expect(new TableGame({ rules, die }).playRound(BIG).dice.faces).toEqual([5, 5, 5]);
  });

  test("with equal weights, throws a seed's fair faces", () => {
    const rules = loaded("chuck-a-luck", [[7, 7, 7, 7, 7, 7], FAIR, Array(6).fill(33_333)]);
    const game = new TableGame({ rules, die: seeded("tridice") });
    const faces = Array.from({ length: 10 }, () => game.playRound(BIG).dice.faces.join(""));
    expect(faces.join("")).toBe("625254652515414555124143464135");
  });

  test.each([
    ["a table", loaded("chuck-a-luck", THIRD_DIE), "big 1"],
    ["a duel with a toss", loaded("duel", [WOLF, FAIR, HEAVY_SIX], { lead: "toss" }), "1"],
  ])("at %s, a seeded game that is resumed after every round goes on as it would have", (_, rules, line) => {
    const straight = Session.start({ rules, seed: "resume" });
    let resumed = Session.start({ rules, seed: "resume" });
    for (let round = 0; round < 25; round++) {
      const { rounds } = straight.send(line);
      expect(rounds).toHaveLength(1);
      expect(resumed.send(line).rounds).toEqual(rounds);
      resumed = Session.load(resumed.save());
    }
  });
});
