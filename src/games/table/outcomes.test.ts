import { expect, test } from "vitest";
import { tableOf } from "../../../test/support/bets.js";
import { expectedNet, ROLLS } from "../../../test/support/ruleSets.js";
import { CHUCK_A_LUCK } from "../builtIn.js";
import { chancesOf } from "../Outcome.js";
import { tableOutcomes } from "./outcomes.js";
import { oddsOf } from "./payouts.js";
import { place } from "./wagers.js";

const outcomes = tableOutcomes(
  CHUCK_A_LUCK,
  place(CHUCK_A_LUCK, [
    { spot: "big", stake: 5 },
    { spot: "triple", stake: 1 },
  ]),
);

test("rolls that pay alike share an outcome", () => {
  expect(chancesOf(outcomes)).toEqual([6 / 216, 105 / 216, 105 / 216]);
});

test.each([1, 3])("every roll's outcome pays what the roll does, at %i times the bets", (multiple) => {
  const cents = ROLLS.map((faces) => 500 * expectedNet("big", faces) + 100 * expectedNet("triple", faces));
  const nets = ROLLS.map((_, roll) => outcomes.find(({ rolls }) => rolls.includes(roll)).net(600 * multiple));
  expect(nets).toEqual(cents.map((net) => multiple * net));
});

test("a win is rounded spot by spot, after the bets are multiplied", () => {
  const rules = tableOf(["a", "b"].map((name) => ({ name, when: "any-triple", pays: oddsOf(1, 2) })));
  const [triple] = tableOutcomes(
    CHUCK_A_LUCK,
    place(
      rules,
      ["a", "b"].map((spot) => ({ spot, stake: 1.01 })),
    ),
  );
  expect([triple.net(202), triple.net(404)]).toEqual([100, 202]);
});
