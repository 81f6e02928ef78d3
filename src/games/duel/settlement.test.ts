import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ROLLS } from "../../../test/support/ruleSets.js";
import { Dice, Die } from "../../dice/Dice.js";
import { scriptedSource } from "../../dice/sources.js";
import { Player } from "../../money/Player.js";
import { duelOdds } from "../../odds/duelOdds.js";
import { builtInRules } from "../builtIn.js";
import { DiceGame } from "./DiceGame.js";
import { duelOutcomes } from "./outcomes.js";

const CHINCHIRORIN = builtInRules("chinchirorin");
const MISSES = "135 135 135";

function duel(faces, rules, [purse, computerPurse] = [100, 100]) {
  const die = new Die(scriptedSource([...faces.replaceAll(" ", "")].map(Number)));
  return new DiceGame(new Player("Ann", purse), new Player("Hal", computerPurse), { rules, die });
}

describe("Chinchirorin, where the banker throws first", () => {
  test.each([
    ["111", -50],
    ["444", -30],
    ["456", -20],
    ["226", -10],
    ["661", 10],
    ["123", 20],
    [MISSES, 10],
  ])("ends at once on %s, netting %i on $10", (faces, net) => {
    expect(duel(faces, CHINCHIRORIN).playTurn(10)).toMatchObject({ net, purse: 100 + net, human: [] });
  });

  test.each([
    ["111", 50],
    ["222", 30],
    ["456", 20],
    ["116", 10],
    ["114", 10],
    ["553", 0],
    ["662", -10],
    ["221", -10],
    ["123", -20],
    [MISSES, -10],
  ])("nets %s against point 3 as %i on $10", (faces, net) => {
    expect(duel(`443 ${faces}`, CHINCHIRORIN).playTurn(10)).toMatchObject({ net, computerPurse: 100 - net });
  });

  test.each([
    ["111", [50, 100], -50],
    ["111", [49, 100], -49],
    ["111", [10.5, 100], -10.5],
    ["443 111", [100, 11], 11],
  ])("on %s takes no more than a purse of %j holds", (faces, purses, net) => {
    const game = duel(faces, CHINCHIRORIN, purses);
    expect(game.playTurn(10)).toMatchObject({ net, multiple: 5 });
    expect(game.isOver()).toBe(true);
  });

  test("refuses a stake whose best win no purse could hold", () => {
    expect(() => duel("", CHINCHIRORIN, [1e13 - 49, 100]).playTurn(10)).toThrow("no purse holds more");
    expect(duel("443 111", CHINCHIRORIN, [1e13 - 50, 100]).playTurn(10).purse).toBe(1e13);
    expect(duel("443 111", CHINCHIRORIN, [1e13 - 20, 20]).playTurn(10).purse).toBe(1e13);
  });

  test("lets only the follower give up an outright hand", () => {
    const game = duel("", { ...CHINCHIRORIN, rerolls: true });
    const cast = (...faces) => game.step({ type: "throw", dice: new Dice(...faces) });
    game.beginTurn(10);
    expect(cast(1, 2, 3).net).toBe(20);
    game.beginTurn(10);
    cast(4, 4, 3);
    game.step({ type: "choice", choice: "keep" });
    cast(1, 2, 3);
    expect([game.awaiting().type, game.bestChoice()]).toEqual(["choice", "roll"]);
  });

  test("lists its outcomes from best to worst, each cut to the purse that pays it", () => {
    const nets = (purses) => duelOutcomes(CHINCHIRORIN).map(({ net }) => net(100, purses));
    expect(nets()).toEqual([500, 300, 200, 100, 0, -100, -200, -300, -500]);
    expect(nets({ own: 250, opponent: 300 })).toEqual([300, 300, 200, 100, 0, -100, -200, -250, -250]);
  });
});

test.each([
  [2, 3, 30],
  [4, 3, 40],
])("a hand that pays %i against one that costs %i wins the larger", (pays, costs, net) => {
  const hands = [
    { point: 6, pays },
    { point: 1, costs },
  ];
  expect(duel("116 221", { hands }).playTurn(10).net).toBe(net);
});

test("no score has its cost among the standard hands too, and two of them still tie", () => {
  const rules = { tries: 1, noScore: { costs: 3 } };
  expect(["135 123", "123 135", "135 135"].map((faces) => duel(faces, rules).playTurn(10).net)).toEqual([
    -30, 30, 0,
  ]);
});

/** The leader's expected stakes and both sides' choices, by a search of the game tree over all 216 rolls. */
function search({ hands, noScore, tries, rerolls }) {
  const holds = (hand, faces) => hand.rolls.some((roll) => String(roll) === String(faces.toSorted()));
  const thrown = ROLLS.map((faces) => hands.find((hand) => holds(hand, faces)) ?? noScore);
  const place = (hand) => (hand === noScore ? hands.length : hands.indexOf(hand));
  // Values are kept whole, times 216 for each throw.
  const play = (worth, forced) => {
    const rolling = [undefined];
    const stands = (hand, left) =>
      left === 0 ||
      (hand !== noScore && (!rerolls || forced(hand) || worth(hand) * 216n ** BigInt(left) >= rolling[left]));
    for (let left = 0; left < tries; left++) {
      const value = (hand) => (stands(hand, left) ? worth(hand) * 216n ** BigInt(left) : rolling[left]);
      rolling.push(thrown.reduce((sum, hand) => sum + value(hand), 0n));
    }
    const kept = (left) =>
      hands.flatMap((hand, at) => (stands(hand, left) ? [hands.length - 1 - at] : [])).reverse();
    return { value: rolling[tries], keeps: Array.from({ length: tries - 1 }, (_, less) => kept(less + 1)) };
  };
  const won = (mine, theirs) => {
    if (mine === theirs) return 0n;
    return place(mine) < place(theirs) ? BigInt(Math.max(mine.pays ?? 1, theirs.costs)) : -won(theirs, mine);
  };
  const follower = new Map(
    [...hands, noScore].map((led) => [
      led,
      play(
        (hand) => won(hand, led),
        () => false,
      ),
    ]),
  );
  const atOnce = (hand) =>
    BigInt(hand.outright === "win" ? (hand.pays ?? 1) : -hand.costs) * 216n ** BigInt(tries);
  const leader = play(
    (hand) => (hand.outright ? atOnce(hand) : -follower.get(hand).value),
    (hand) => hand.outright,
  );
  return { leader, follower };
}

test("any duel's mean and choices are those that a full search finds", () => {
  const distinct = ROLLS.filter(([a, b, c]) => a <= b && b <= c);
  const multiple = fc.constantFrom(1, 1, 2, 3, 10);
  const outright = fc.constantFrom(undefined, undefined, undefined, "win", "lose");
  const duels = fc.record({
    rolls: fc.shuffledSubarray(distinct, { minLength: 6 }),
    terms: fc.array(fc.record({ pays: multiple, costs: multiple, outright }), { minLength: 1, maxLength: 6 }),
    noScore: fc.record({ costs: multiple, outright }),
    tries: fc.integer({ min: 1, max: 4 }),
    rerolls: fc.boolean(),
    lead: fc.constantFrom("human", "computer"),
  });
  fc.assert(
    fc.property(duels, ({ rolls, terms, ...others }) => {
      const hands = terms.map((hand, at) => ({
        ...hand,
        rolls: rolls.filter((_, n) => n % terms.length === at),
      }));
      const rules = { ...others, hands };
      const { leader, follower } = search(rules);
      const { mean, keeps, keep } = duelOdds(rules);
      const scaled = mean.mul(216n ** BigInt(2 * rules.tries)).mul(rules.lead === "human" ? 1 : -1);
      expect(scaled.toFraction()).toBe(String(leader.value));
      expect(keep).toBeUndefined();
      if (!rules.rerolls) return;
      expect(keeps.leader).toEqual(leader.keeps);
      const faced = [rules.noScore, ...hands.toReversed()].filter((hand) => !hand.outright);
      expect(keeps.follower.map((row) => row.keeps)).toEqual(faced.map((hand) => follower.get(hand).keeps));
    }),
    { numRuns: 60 },
  );
});
