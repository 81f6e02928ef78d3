import { expect, test } from "vitest";
import { builtInRules } from "../games/builtIn.js";
import { duelOdds } from "./duelOdds.js";
import { plainData } from "./fractions.js";
import { netsByRoll } from "./tableOdds.js";

test("odds become data that JSON keeps whole", () => {
  const data = plainData(duelOdds(builtInRules("duel")));
  expect(JSON.parse(JSON.stringify(data))).toStrictEqual(data);
  expect(data).toMatchObject({ tie: "268141/1990656", mean: "0" });
  expect(data.scores[0]).toEqual({ score: null, oneThrow: "1/2", chance: "1/32" });
});

test("dice become their faces", () => {
  expect(plainData(netsByRoll(builtInRules("bau-cua")))[1]).toMatchObject({
    dice: [1, 1, 2],
    nets: { "single:1": "2", "single:2": "1", "single:3": "-1" },
  });
});
