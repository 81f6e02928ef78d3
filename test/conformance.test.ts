/** What every rule set must satisfy, built in or generated. */
import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { Dice } from "../src/dice/Dice.js";
import { BUILT_IN } from "../src/games/builtIn/builtIn.js";
import { DiceGame } from "../src/games/duel/DiceGame.js";
import { withPurse } from "../src/games/RuleSet.js";
import { parseWagers } from "../src/games/table/parseWagers.js";
import { TableGame } from "../src/games/table/TableGame.js";
import { Player } from "../src/money/Player.js";
import { duelOdds } from "../src/odds/duelOdds.js";
import { netsByRoll, scoresByRoll } from "../src/odds/oddsByRoll.js";
import { tableOdds } from "../src/odds/tableOdds.js";
import { formatRules } from "../src/rulesFile/formatRules.js";
import { parseRules } from "../src/rulesFile/parseRules.js";
import { rulesToData } from "../src/rulesFile/rulesToData.js";
import { expectedScore, generatedDuels, generatedTables, ROLLS } from "./support/ruleSets.js";

/** Pays whole cents at any odds of up to eight staked. */
const STAKE = 840;

function readsBack(rules) {
  expect(parseRules(formatRules(rules))).toStrictEqual(rules);
  expect(parseRules(JSON.stringify(rulesToData(rules), null, "\t"))).toStrictEqual(rules);
}

function tablePlaysAsReported(rules) {
  const odds = tableOdds(rules);
  const wagers = odds.map(({ bet }) => ({ spot: bet, stake: STAKE }));
  const game = new TableGame({ rules: withPurse(rules, 1e9) });
  const paid = ROLLS.map((faces) => {
    game.placeBets(wagers);
    return game.settle(new Dice(...faces)).bets.map(({ net }) => net);
  });
  const key = netsByRoll(rules).map(({ nets }) => wagers.map(({ spot }) => nets[spot].mul(STAKE).valueOf()));
  expect(paid.join("\n")).toBe(key.join("\n"));

  odds.forEach(({ bet, winChance, houseEdge, variance }, at) => {
    const sum = (measure) => paid.reduce((total, nets) => total + measure(nets[at]), 0);
    const mean = new Fraction(sum(Number), 216 * STAKE);
    const meanSquare = new Fraction(
      sum((net) => net * net),
      216 * STAKE ** 2,
    );
    const live = [
      new Fraction(
        sum((net) => Number(net > 0)),
        216,
      ),
      mean.neg(),
      meanSquare.sub(mean.mul(mean)),
    ];
    expect(
      [winChance, houseEdge, variance].map((share) => share.toFraction()),
      bet,
    ).toEqual(live.map((share) => share.toFraction()));
    expect(parseWagers(rules, `${bet}=${STAKE}`)).toEqual([wagers[at]]);
  });
}

function duelPlaysAsReported(rules) {
  const live = ROLLS.map((faces) => {
    const game = new DiceGame(new Player("Ann"), new Player("Hal"), { rules: { ...rules, lead: "human" } });
    game.beginTurn(1);
    game.step({ type: "throw", dice: new Dice(...faces) });
    return game.getOpenTurn().human[0].getScore();
  });
  expect(live).toEqual(ROLLS.map((faces) => expectedScore(faces, rules.pairScore)));
  expect(scoresByRoll(rules).map(({ score }) => score)).toEqual(live);

  const { win, tie, lose, scores } = duelOdds(rules);
  expect(win.add(tie).add(lose).toFraction()).toBe("1");
  for (const { score, oneThrow } of scores) {
    expect(oneThrow.mul(216).valueOf()).toBe(live.filter((scored) => scored === score).length);
  }
  if (!rules.rerolls || rules.lead === "toss") expect(win.toFraction()).toBe(lose.toFraction());
}

const playsAsReported = (rules) =>
  rules.kind === "table" ? tablePlaysAsReported(rules) : duelPlaysAsReported(rules);

describe.each([
  ...BUILT_IN.map(({ id, rules }) => [id, fc.constant(rules), 1]),
  ["a generated table", generatedTables, 50],
  ["a generated duel", generatedDuels, 30],
])("%s", (_, ruleSets, numRuns) => {
  test("is the same after printing and reading back, as YAML and as JSON", () => {
    fc.assert(fc.property(ruleSets, readsBack), { numRuns: 4 * numRuns });
  });

  test("plays all 216 rolls as its odds report", () => {
    fc.assert(fc.property(ruleSets, playsAsReported), { numRuns });
  });
});
