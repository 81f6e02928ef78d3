import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectedScore, generatedDuels, ROLLS } from "../../../test/support/ruleSets.js";
import { Dice, Die } from "../../dice/Dice.js";
import { scriptedSource, seededSource } from "../../dice/sources.js";
import { Player } from "../../money/Player.js";
import { DiceGame } from "./DiceGame.js";

const MISS = "135";

function duel(faces = "", rules = {}, [purse, computerPurse] = [100, 100]) {
  const die = new Die(scriptedSource([...faces.replaceAll(" ", "")].map(Number)));
  return new DiceGame(new Player("Ann", purse), new Player("Hal", computerPurse), { rules, die });
}
const purses = (game) => ["human", "computer"].map((side) => game.getPlayer(side).getBalance());
const thrown = (hand) => hand.map(({ dice }) => String(dice));
const status = (game) => {
  const lines = [];
  game.printStatus((line) => lines.push(line));
  return lines;
};

describe("a turn", () => {
  test("lists every throw, and the first score stands", () => {
    const result = duel("135 223 123").playTurn(10);
    expect([thrown(result.human), thrown(result.computer)]).toEqual([["1-3-5", "2-2-3"], ["1-2-3"]]);
    expect(result).toMatchObject({ stake: 10, winner: "human", net: 10, purse: 110, computerPurse: 90 });
  });

  test("pays the higher score for all pairs of scores, and cancels on equal ones", () => {
    const hands = new Map(ROLLS.map((faces) => [expectedScore(faces) ?? -1, faces.join("")]));
    hands.set(-1, MISS.repeat(5));
    expect(hands.size).toBe(15);
    for (const [mine, first] of hands) {
      for (const [theirs, second] of hands) {
        const net = 7 * Math.sign(mine - theirs);
        expect(duel(first + second).playTurn(7)).toMatchObject({
          net,
          purse: 100 + net,
          computerPurse: 100 - net,
        });
      }
    }
  });

  test("counts a score on the fifth throw", () => {
    expect(duel(`${MISS.repeat(4)} 456 666`).playTurn(1).winner).toBe("human");
  });

  test("goes on until a score with unlimited tries", () => {
    expect(
      duel(`${MISS.repeat(60)} 116 665`, { tries: "unlimited", pairScore: "odd-die" }).playTurn(1).net,
    ).toBe(1);
  });

  test("gives the first dice to the computer when it leads", () => {
    expect(duel("456 123", { lead: "computer" }).playTurn(1).winner).toBe("computer");
  });

  test.each([1, 2, 3, 4, 5, 6])("is led by the person after a toss of %i only if that is odd", (toss) => {
    const winner = [1, 3, 5].includes(toss) ? "human" : "computer";
    expect(duel(`${toss} 456 123`, { lead: "toss" }).playTurn(1)).toMatchObject({ toss, winner });
  });

  test("makes the best choices for both with rerolls", () => {
    const result = duel("123 555 444 456", { rerolls: true }).playTurn(1);
    expect([thrown(result.human), thrown(result.computer)]).toEqual([
      ["1-2-3", "5-5-5"],
      ["4-4-4", "4-5-6"],
    ]);
  });

  test("moves no money and is dropped when the dice run out", () => {
    const game = duel("456 12");
    expect(() => game.playTurn(10)).toThrow("ran out");
    expect([purses(game), game.awaiting(), game.getOpenTurn()]).toEqual([[100, 100], undefined, undefined]);
  });
});

describe("a turn in steps", () => {
  const cast = (...faces) => ({ type: "throw", dice: new Dice(...faces) });

  test("lets the last throw stand after a score is given up, even with no score", () => {
    const game = duel("", { rerolls: true, tries: 2 });
    game.beginTurn(5);
    game.step(cast(4, 5, 6));
    expect(game.awaiting()).toMatchObject({ type: "choice", side: "human", throwsLeft: 1 });
    expect(game.bestChoice()).toBe("keep");
    game.step({ type: "choice", choice: "roll" });
    game.step(cast(1, 3, 5));
    expect(game.awaiting()).toMatchObject({ type: "throw", side: "computer", throwsLeft: 2 });
    game.step(cast(1, 2, 3));
    expect(purses(game)).toEqual([100, 100]);
    expect(game.step({ type: "choice", choice: "keep" }).net).toBe(-5);
  });

  test("refuses whatever it does not await, and stays as it was", () => {
    const game = duel("", { rerolls: true });
    expect(() => game.step(cast(1, 1, 1))).toThrow("No turn is open");
    game.beginTurn(5);
    expect(() => game.bestChoice()).toThrow("awaits a throw");
    game.step(cast(2, 2, 3));
    const before = [game.awaiting(), game.getOpenTurn()];
    expect(() => game.step(cast(1, 1, 1))).toThrow("awaits a choice");
    expect(() => game.step({ type: "choice", choice: "fold" })).toThrow('"fold"');
    expect(() => game.playTurn(5)).toThrow("A turn is open");
    expect([game.awaiting(), game.getOpenTurn()]).toEqual(before);
  });
});

describe("a stake", () => {
  test.each([
    [31, {}, [30, 170], "Ann has only $30"],
    [31, {}, [170, 30], "Hal has only $30"],
    [21, { maxBet: 20 }, [100, 100], "the cap on a stake is $20"],
    [2.5, {}, [100, 100], "whole dollars"],
    [1, {}, [1e13, 100], "no purse holds more"],
  ])("of %d under %j with purses %j is refused before any throw: %s", (stake, rules, start, reason) => {
    expect(() => duel("", rules, start).playTurn(stake)).toThrow(reason);
  });
});

describe("a game", () => {
  test("ends when a purse is empty, and can be set up again", () => {
    const game = duel("123 456", { purse: 50, computerPurse: 70 });
    expect([purses(game), game.isOver(), game.getWinner()]).toEqual([[100, 100], false, undefined]);
    game.playTurn(100);
    expect([game.isOver(), game.getWinner().getName()]).toEqual([true, "Hal"]);
    expect(() => game.playTurn(1)).toThrow("The game is over");
    game.setUp();
    expect([purses(game), game.isOver()]).toEqual([[50, 70], false]);
  });

  test("drops an open turn when it is set up", () => {
    const game = duel();
    game.beginTurn(1);
    game.setUp();
    expect(game.awaiting()).toBeUndefined();
  });

  test("prints both purses, and tells namesakes apart", () => {
    expect(status(duel("", { currency: "£" }, [1000, 5]))).toEqual(["Ann: £1,000", "Hal: £5"]);
    expect(status(new DiceGame(new Player("Al"), new Player("al")))).toEqual([
      "Al: $100",
      "al (computer): $100",
    ]);
  });

  test("needs two players", () => {
    const ann = new Player("Ann");
    expect(() => new DiceGame(ann, ann)).toThrow(RangeError);
  });

  test("conserves money, and a refused stake rolls no die and moves none", () => {
    const stakes = fc.array(fc.oneof(fc.integer({ min: -2, max: 60 }), fc.integer(), fc.double()), {
      size: "medium",
    });
    fc.assert(
      fc.property(generatedDuels, fc.nat(), stakes, (rules, seed, bets) => {
        const source = seededSource(seed);
        let rolled = 0;
        const die = { roll: () => ++rolled && source.nextFace() };
        const game = new DiceGame(new Player("Ann"), new Player("Hal"), { rules, die });
        game.setUp();
        for (const bet of bets) {
          const [mine, theirs, rolledBefore] = [...purses(game), rolled];
          if (Number.isInteger(bet) && bet >= 1 && bet <= Math.min(mine, theirs, rules.maxBet ?? Infinity)) {
            const { net } = game.playTurn(bet);
            expect([-bet, 0, bet]).toContain(net);
            expect(purses(game)).toEqual([mine + net, theirs - net]);
          } else {
            expect(() => game.playTurn(bet)).toThrow(RangeError);
            expect([...purses(game), rolled, game.awaiting()]).toEqual([
              mine,
              theirs,
              rolledBefore,
              undefined,
            ]);
          }
        }
      }),
    );
  });
});

describe("the last dollar", () => {
  test.each([
    [[1, 1], false, undefined],
    [[1, 0], true, "Ann"],
    [[0, 1], true, "Hal"],
    [[0.99, 1], true, "Hal"],
    [[0.99, 0.99], true, undefined],
  ])("with purses of %j, over is %s and the winner %s", (start, over, winner) => {
    const game = duel("", {}, start);
    expect([game.isOver(), game.getWinner()?.getName()]).toEqual([over, winner]);
  });

  test.each([
    [{}, [1, 199], 1],
    [{}, [170, 30.99], 30],
    [{ maxBet: 20 }, [100, 100], 20],
  ])("under %j with purses of %j may be staked up to %i", (rules, start, most) => {
    expect(() => duel("", rules, start).playTurn(most + 1)).toThrow("too much");
    expect(duel("456 123", rules, start).playTurn(most).net).toBe(most);
  });
});

test("a game's JSON has its purses and its open turn", () => {
  const game = duel("", {}, [60, 140]);
  game.beginTurn(5);
  expect(JSON.parse(JSON.stringify(game))).toMatchObject({
    rules: { name: "Duel" },
    human: { name: "Ann", balance: 60 },
    computer: { name: "Hal", balance: 140 },
    openTurn: { stake: 5 },
  });
});
