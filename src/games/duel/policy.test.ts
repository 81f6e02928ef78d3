import { describe, expect, test } from "vitest";
import { expectedScore, ROLLS } from "../../../test/support/ruleSets.js";
import { duelOdds } from "../../odds/duelOdds.js";
import { chancesOf } from "../Outcome.js";
import { Combination } from "./Combination.js";
import { duelOutcomes } from "./outcomes.js";
import { bestChoice } from "./policy.js";
import { checkedDuel } from "./rules.js";

const NONE = -1;
const SCORES = Array.from({ length: 15 }, (_, step) => step - 1);

/**
 * Searches the game tree over all 216 rolls, assuming nothing about thresholds. Gives what throwing
 * is worth by throws left, times 216 for each throw, which stays exact in a double up to three tries.
 */
function search(scores, tries, worthOf) {
  const rolling = [undefined];
  for (let left = 1; left <= tries; left++) {
    const options = (score) => [
      ...(score !== NONE || left === 1 ? [worthOf(score) * 216 ** (left - 1)] : []),
      ...(left > 1 ? [rolling[left - 1]] : []),
    ];
    rolling[left] = scores.reduce((sum, score) => sum + Math.max(...options(score)), 0);
  }
  return { value: rolling[tries], keeps: (score, left) => worthOf(score) * 216 ** left >= rolling[left] };
}

describe.each([
  [2, "lesser"],
  [3, "lesser"],
  [2, "odd-die"],
  [3, "odd-die"],
])("with %i tries and pairScore %s", (tries, pairScore) => {
  const rules = checkedDuel({ tries, pairScore, rerolls: true });
  const scores = ROLLS.map((faces) => expectedScore(faces, pairScore) ?? NONE);
  const showing = (score) => new Combination(...ROLLS[scores.indexOf(score)], pairScore);
  const follower = (toBeat) => search(scores, tries, (score) => Math.sign(score - toBeat));
  const leader = search(scores, tries, (score) => -follower(score).value);

  test("every choice is the one that a full search makes, keeping when it makes no difference", () => {
    const { keep } = duelOdds(rules);
    for (const toBeat of [undefined, ...SCORES]) {
      const leads = toBeat === undefined;
      const { keeps } = leads ? leader : follower(toBeat);
      const listed = leads
        ? keep.leader
        : keep.follower.find((row) => (row.toBeat ?? NONE) === toBeat).keepFrom;
      for (let throwsLeft = 1; throwsLeft < tries; throwsLeft++) {
        for (const score of SCORES.slice(1)) {
          const awaited = { held: showing(score), toBeat: leads ? undefined : showing(toBeat), throwsLeft };
          expect(bestChoice(rules, awaited)).toBe(keeps(score, throwsLeft) ? "keep" : "roll");
          expect(score >= listed[throwsLeft - 1]).toBe(keeps(score, throwsLeft));
        }
      }
    }
  });

  test("the leader expects what the search finds", () => {
    const [win, , lose] = chancesOf(duelOutcomes(rules));
    expect(win - lose).toBeCloseTo(leader.value / 216 ** (2 * tries), 14);
  });
});

test("the chances are still numbers at the most tries allowed", () => {
  const [win, tie, lose] = chancesOf(duelOutcomes(checkedDuel({ tries: 50, rerolls: true, lead: "toss" })));
  expect(win + tie + lose).toBeCloseTo(1, 14);
});
