import { expect, test } from "vitest";
import { expectedNet, ROLLS } from "../../../test/support/ruleSets.js";
import { Dice } from "../../dice/Dice.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { builtInRules } from "../builtIn/builtIn.js";
import { netPerDollar } from "./payouts.js";
import { runsOf } from "./rules.js";
import { findSpot, payoutOn, spotsOf } from "./spots.js";

const netsOn = (spot) => ROLLS.map((faces) => netPerDollar(payoutOn(spot, new Dice(...faces))));

function macauNet(spot, faces) {
  const [bet, one, other] = spot.split(/[:-](?=\d)/);
  const count = (face) => faces.filter((shown) => shown === Number(face)).length;
  const total = faces[0] + faces[1] + faces[2];
  const net = {
    single: [-1, 1, 2, 3][count(one)],
    double: count(one) >= 2 ? 8 : -1,
    triple: count(one) === 3 ? 150 : -1,
    "any-triple": count(faces[0]) === 3 ? 24 : -1,
    combo: count(one) && count(other) ? 5 : -1,
    total: total === Number(one) ? [50, 18, 14, 12, 8, 6, 6][Math.min(total - 4, 17 - total)] : -1,
  }[bet];
  return net ?? expectedNet(spot, faces);
}

test.each([
  ["chuck-a-luck", 10, expectedNet],
  ["sic-bo", 50, macauNet],
])("%s pays all 216 rolls rightly on each of its %i spots", (id, count, netOf) => {
  const spots = spotsOf(builtInRules(id));
  expect(spots).toHaveLength(count);
  for (const spot of spots)
    expect(netsOn(spot), spot.name).toEqual(ROLLS.map((faces) => netOf(spot.name, faces)));
});

test("listed rolls win in any order", () => {
  const rules = defineRules({
    kind: "table",
    bets: { run: { when: "rolls", rolls: ["321", "616"], pays: 9 } },
  });
  const nets = netsOn(findSpot(rules, "run"));
  const winners = ROLLS.filter((_, at) => nets[at] === 9).map((faces) => faces.join(""));
  expect(winners).toEqual(["123", "132", "166", "213", "231", "312", "321", "616", "661"]);
});

test("a spot is labelled from its bet's name and its faces", () => {
  const labels = ["any-triple", "combo:1-2"].map((name) => findSpot(builtInRules("sic-bo"), name).label);
  expect(labels).toEqual(["Any Triple", "Combo 1-2"]);
});

test("neighbouring totals form runs", () => {
  expect(runsOf([3, 4, 5, 9, 17, 18]).join(" ")).toBe("3,5 9,9 17,18");
});
