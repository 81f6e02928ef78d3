import { expect, it } from "vitest";
import { builtInRules } from "../../games/builtIn/builtIn.js";
import { courseOf } from "../Course.js";
import { Dealer, dealt } from "./Dealer.js";
import { fillWords, seedBlock } from "./generator.js";

const rules = builtInRules("chuck-a-luck");
const course = courseOf({ rules, bets: [{ spot: "single:3", stake: 1 }], rounds: 1 });

function chiSquared(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

function expectEven(counts) {
  const freedom = counts.length - 1;
  expect(Math.abs(chiSquared(counts) - freedom)).toBeLessThan(5 * Math.sqrt(2 * freedom));
}

it("gives the reference output of xoshiro128** 1.1, across two calls", () => {
  const state = Int32Array.of(1, 2, 3, 4);
  const words = new Int32Array(10);
  fillWords(state, words.subarray(0, 3));
  fillWords(state, words.subarray(3));
  expect([...new Uint32Array(words.buffer)]).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ]);
});

it("gives each roll one byte, and the other bytes no outcome", () => {
  const { outcomeOfByte, blank } = new Dealer(course, "1");
  const ways = Array(blank + 1).fill(0);
  for (const outcome of outcomeOfByte) ways[outcome]++;
  expect(ways).toEqual([125, 75, 15, 1, 40]);
});

it("spreads pairs of neighbouring rolls evenly", () => {
  const dealer = new Dealer(course, "even");
  const counts = Array(216 * 216).fill(0);
  dealer.startBlock(0);
  for (let deal = 0; deal < 3000; deal++) {
    dealer.topUp();
    const rolls = dealt.filter((byte) => byte < 216);
    for (let at = 1; at < rolls.length; at += 2) counts[216 * rolls[at - 1] + rolls[at]]++;
    dealer.next = dealer.count;
  }
  expectEven(counts);
});

it("opens neighbouring blocks with unrelated bytes", () => {
  const [state, word] = [new Int32Array(4), new Int32Array(1)];
  const counts = Array(256 * 256).fill(0);
  for (let block = 0, last = 0; block < 1e6; block++) {
    seedBlock(state, [0, 0, 0, 1], block);
    fillWords(state, word);
    counts[256 * last + (word[0] & 255)]++;
    last = word[0] & 255;
  }
  expectEven(counts);
});
