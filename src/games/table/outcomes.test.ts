import { expect, test } from "vitest";
import { expectedNet, ROLLS } from "../../../test/support/ruleSets.js";
import { CHUCK_A_LUCK } from "./ChuckALuck.js";
import { netsOf, outcomesOf } from "./outcomes.js";
import { place } from "./wagers.js";

const placed = place(CHUCK_A_LUCK, [
  { spot: "big", stake: 5 },
  { spot: "triple", stake: 1 },
]);
const outcomes = outcomesOf(placed.map(({ spot }) => spot));

test("rolls that pay alike share an outcome", () => {
  expect(outcomes.chances).toEqual([6 / 216, 105 / 216, 105 / 216]);
});

test("every roll's outcome pays what the roll does, at any multiple", () => {
  const cents = ROLLS.map((faces) => 500 * expectedNet("big", faces) + 100 * expectedNet("triple", faces));
  const byRoll = (nets) => [...outcomes.ofRoll].map((outcome) => nets[outcome]);
  expect(byRoll(netsOf(outcomes, placed))).toEqual(cents);
  expect(byRoll(netsOf(outcomes, placed, 3))).toEqual(cents.map((net) => 3 * net));
});
