import { describe, expect, test } from "vitest";
import { Dice, Die } from "../dice/Dice.js";
import { scriptedSource } from "../dice/sources.js";
import { builtInRules } from "../games/builtIn.js";
import { DiceGame } from "../games/duel/DiceGame.js";
import { Player } from "../money/Player.js";
import { duelRulesText, hintText, scoringRows, tossText, verdictText, winnerText } from "./duel.js";

const [DUEL, BANK, CHINCHIRORIN] = ["duel", "cee-lo-bank", "chinchirorin"].map((id) => builtInRules(id));

function duel(rules, faces = "", purse = 100) {
  const die = new Die(scriptedSource([...faces.replaceAll(" ", "")].map(Number)));
  return new DiceGame(new Player("Ann", purse), new Player("Hal"), { rules, die });
}

function verdict(...given) {
  const game = duel(...given);
  return verdictText(game, game.playTurn(10));
}

describe("a verdict", () => {
  test.each([
    ["223 123", "Ann wins $10 (pair of 2s and a 3: 3 points, beats ground).", DUEL],
    ["555 456", "Hal wins $10 (top: 13 points, beats 11 points).", DUEL],
    ["661 221", "A tie, with 1 point each. The turn is cancelled and no money moves.", DUEL],
    ["135 135", "Neither scored. The turn is cancelled and no money moves.", { tries: 1 }],
    ["654", "Hal, the banker, throws 4-5-6 and wins at once, double: -$20 for Ann.", CHINCHIRORIN],
    ["313", "Hal, the banker, throws 1-3-3 for point 1 and loses at once: +$10 for Ann.", BANK],
    ["135 135 135", "Hal, the banker, has no score and loses at once: +$10 for Ann.", CHINCHIRORIN],
    ["1 111", "Ann throws 1-1-1 and wins at once, 5 times: +$50 for Ann.", { ...CHINCHIRORIN, lead: "toss" }],
    ["223 444", "Ann wins $30 (three 4s: Three alike, beats point 3, and pays triple).", CHINCHIRORIN],
    [
      "223 123",
      "Hal wins $20 (pair of 2s and a 3: point 3, beats One-two-three, which costs double).",
      CHINCHIRORIN,
    ],
    ["223 456", "Ann wins $10 (4-5-6, beats point 3).", BANK],
    ["223 553", "A tie, with point 3 each. The turn is cancelled and no money moves.", BANK],
  ])("on %s says why: %s", (faces, text, rules) => {
    expect(verdict(rules, faces)).toBe(text);
  });

  test("says when a purse could not pay in full, and only then", () => {
    expect(verdict(CHINCHIRORIN, "111", 30)).toMatch(/-\$30 for Ann\. Ann owed \$50 but had only \$30\.$/);
    expect(verdict(CHINCHIRORIN, "111", 50)).not.toContain("owed");
  });

  test("shows a hand's name as text", () => {
    const hands = [{ name: "\x1b[2J", point: 6 }, { point: 1 }];
    expect(verdict({ hands }, "116 221")).toContain("\\x1b[2J");
  });
});

test("the toss and the end of the game name the players", () => {
  const game = duel(DUEL, "123 456", 10);
  game.playTurn(10);
  expect(tossText(game, 4)).toBe("The toss is a 4, so Hal throws first.");
  expect(winnerText(game)).toBe("Hal wins the game: Ann has no money left.");
});

test.each([
  [[1, 2, 3], "Roll. With 4 throws left, throwing again does better on average than ground."],
  [[4, 5, 6], "Keep. With 4 throws left, throwing again does no better on average than top."],
])("the hint for a leader's %j is the best choice", (faces, text) => {
  const game = duel({ rerolls: true });
  game.beginTurn(1);
  game.step({ type: "throw", dice: new Dice(...faces) });
  expect(hintText(game.rules, game.awaiting())).toBe(text);
});

describe("the rules", () => {
  test.each([
    [{}, "You throw first.", "Ann throws first."],
    [{ lead: "computer" }, "The computer throws first.", "Bob throws first."],
    [{ lead: "toss", rerolls: true }, "odd means you.", "odd means Ann."],
    [CHINCHIRORIN, "The computer is the banker", "Bob is the banker"],
    [{ ...BANK, lead: "human" }, "You are the banker", "Ann is the banker"],
  ])("say who leads, by name between two people: %#", (changes, alone, together) => {
    const rules = { ...DUEL, ...changes };
    expect(duelRulesText(rules)).toContain(alone);
    expect(duelRulesText(rules, ["Ann", "Bob"])).toContain(together);
    expect(duelRulesText(rules, ["Ann", "Bob"])).not.toMatch(/\byou\b|computer/i);
  });

  test("explain multiples and overlapping hands only where there are any", () => {
    const overlapping = { ...DUEL, hands: [{ rolls: [[1, 1, 6]] }, { point: 6 }] };
    const says = (words) =>
      [BANK, CHINCHIRORIN, overlapping].map((rules) => duelRulesText(rules).includes(words));
    expect(says("larger multiple")).toEqual([false, true, false]);
    expect(says("best hand that holds it")).toEqual([false, false, true]);
  });

  test("list every hand with what it does", () => {
    const rows = scoringRows(CHINCHIRORIN).map((row) => row.join(" | "));
    expect(rows).toHaveLength(11);
    expect(rows[0]).toBe("Three ones: 1-1-1 | pays 5 times; the banker wins at once");
    expect(rows[4]).toBe("Point 5: a pair and a 5 | ");
    expect(rows[10]).toBe("anything else | no score; the banker loses at once");
    expect(scoringRows(BANK)[0][0]).toBe("4-5-6 or any three alike");
    expect(scoringRows(DUEL)[2][1]).toContain("(2-2-5 scores 4)");
  });
});
