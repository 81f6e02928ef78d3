/** Whole games through the real command, with their answers piped in. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { IS_POSIX, jsonLines, newFolder, start, tridice } from "./support/command.js";

function play(game, dice, input, ...more) {
  const result = tridice(["play", game, "--dice", dice, "--json", ...more], { input });
  return { ...result, rounds: jsonLines(result.stdout), said: result.stderr.replace(/\s+/g, " ") };
}

describe("the duel", () => {
  test("prints a line for each turn, with every throw", () => {
    const { stdout, status, said } = play("duel", "1 3 5, 2 2 3, 1 2 3", "Ann\nHal\n10\n");
    expect(stdout).toBe(
      '{"round":1,"stake":10,"human":[[1,3,5],[2,2,3]],"computer":[[1,2,3]],"net":10,"purse":110,"computerPurse":90}\n',
    );
    expect(said).toContain("pair of 2s and a 3: 3 points, beats ground");
    expect(status).toBe(0);
  });

  test("is played to its end, and again from the names", () => {
    const { rounds, said, status } = play(
      "duel",
      "441 661, 456 123, 123 111",
      "Ann\n\n5\nall\nmaybe\ny\nBo\nHal\n100\nn\n",
    );
    expect(rounds.map(({ round, net, purse }) => [round, net, purse])).toEqual([
      [1, 0, 100],
      [2, 100, 200],
      [1, -100, 0],
    ]);
    expect(said).toMatch(/cancelled.*Ann wins the game.*"maybe" is not an answer.*Hal wins the game/);
    expect(status).toBe(0);
  });

  test("loses five misses to ground", () => {
    const { rounds } = play("duel", `${"135 ".repeat(5)} 123`, "\n\n7\n");
    expect(rounds).toMatchObject([{ human: Array(5).fill([1, 3, 5]), net: -7 }]);
  });

  test("refuses each bad stake with a reason, and throws nothing", () => {
    const bad = [
      "0",
      "-1",
      "NaN",
      "Infinity",
      "1e2",
      "0x10",
      "10abc",
      "0.001",
      "9".repeat(30),
      "",
      "1.000",
      "2.5",
      "101",
    ];
    const { rounds, stderr } = play("duel", "456 123", `\n\n${bad.join("\n")}\n$ 10\n`);
    expect(rounds).toMatchObject([{ stake: 10, purse: 110 }]);
    expect(stderr.match(/Turn 1\. Your stake.*\n(?!Turn)./g)).toHaveLength(bad.length + 1);
    expect(stderr).toMatch(/ambiguous[\s\S]*whole dollars[\s\S]*has only \$100/);
  });

  test("asks keep or roll, gives a hint, and lists the discarded throw", () => {
    const { rounds, said } = play("duel-reroll", "1, 661 556, 456", "\n\n10\nhint\nroll\nhint\nkeep\n");
    expect(rounds).toMatchObject([
      {
        toss: 1,
        human: [
          [6, 6, 1],
          [5, 5, 6],
        ],
        computer: [[4, 5, 6]],
        net: -10,
      },
    ]);
    expect(said).toMatch(/Roll\. With 4 throws left.*Keep\. With 3 throws left/);
  });

  test("takes real dice as they are typed", () => {
    const { rounds, said } = play("duel-reroll", "ask", "\n\n10\n2\n3 3\n7 1 1\n456\n1 2 3\nkeep\n");
    expect(rounds).toMatchObject([{ toss: 2, computer: [[4, 5, 6]], human: [[1, 2, 3]], net: -10 }]);
    expect(said).toMatch(/Type three faces.*faces are 1 to 6/);
  });

  test("tells two players of one name apart", () => {
    expect(play("duel", "123 456", "Sam\nSam\n10\n").said).toContain("Sam (computer) wins $10");
  });

  test("shows escape codes in a name as text", () => {
    const { stderr } = play("duel", "456 123", "\x1b[2J<b>\n\x9b31m\n10\n");
    expect(stderr).toContain("\\x1b[2J<b> wins");
    expect([...stderr].filter((character) => character === "\x1b" || character === "\x9b")).toEqual([]);
  });

  test("keeps wide names whole and within 80 columns", () => {
    const { stdout } = tridice("play duel --seed 1", { input: `${"李".repeat(45)}\nZoë 🎲\n10\n10\n` });
    const output = stdout.split("\n").filter((line) => !line.includes(" > "));
    expect(stdout).toContain("Zoë 🎲");
    expect(output.filter((line) => line.replace(/李|🎲/gu, "..").length > 80)).toEqual([]);
  });
});

describe("a table", () => {
  test("reads each way of writing a bet", () => {
    const lines = [
      "\ufeffsingle 3 5\r",
      "$5 on single 3",
      "single:3=5",
      "1\n3\n5",
      "Single\n7\n3\n0\n5",
      "again",
    ];
    const { rounds, stdout } = play("chuck-a-luck", "332 ".repeat(lines.length), `${lines.join("\n")}`);
    expect(stdout.split("\n")[0]).toBe('{"round":1,"dice":[3,3,2],"net":10,"purse":110}');
    expect(rounds.map(({ purse }) => purse)).toEqual([110, 120, 130, 140, 150, 160]);
  });

  test("places none of a line's bets when they do not fit together", () => {
    const { rounds, said } = play("chuck-a-luck", "456", "big 60, field 60\nfeild 5\n\nbig 10, field 2.50\n");
    expect(rounds).toEqual([{ round: 1, dice: [4, 5, 6], net: 12.5, purse: 112.5 }]);
    expect(said).toMatch(/more than the \$100.*Did you mean "field".*A bet is needed/);
  });

  test("says what is wrong with a line that is nearly a bet", () => {
    const { said, rounds } = play("chuck-a-luck", "456", "big 10 small 2\ntriple 3 5\n");
    expect([rounds, said]).toEqual([
      [],
      expect.stringMatching(/Put a comma between.*Any Triple takes no face/),
    ]);
  });

  test.each([
    ["chuck-a-luck", "big 10, 3 5\n1 3 5\n5 10\n"],
    ["sic-bo", "10 5\n2-5\ndouble 2-2\nback\n"],
  ])("%s stakes nothing on numbers that are not a whole line, or on a bet with no amount", (game, input) => {
    expect(play(game, "456", input)).toMatchObject({ rounds: [], status: 0 });
  });

  test("takes and shows picture dice by name, and keeps numbers in JSON", () => {
    const { rounds, said } = play("bau-cua", "cua, CÁ cua", "crab 5\n");
    expect([rounds, said]).toEqual([
      [{ round: 1, dice: [5, 1, 5], net: 10, purse: 110 }],
      expect.stringContaining("cua, cá, cua"),
    ]);
  });

  test("ends on an empty purse, and offers a new game", () => {
    const { rounds, said } = play(
      "chuck-a-luck",
      "123 456",
      "big all\ny\nbig 1\nquit\nbig 1\n",
      "--purse",
      "20",
    );
    expect(rounds.map(({ round, purse }) => [round, purse])).toEqual([
      [1, 0],
      [1, 21],
    ]);
    expect(said).toMatch(/cannot cover the minimum.*from \$20 to \$0.*Play again.*from \$20 to \$21/);
  });

  test("exits 2 when the given dice run out, and moves no money", () => {
    const { rounds, status, said } = play("chuck-a-luck", "456 12", "big 10\nbig 10\n");
    expect([rounds.length, status]).toEqual([1, 2]);
    expect(said).toContain("ran out");
  });

  test("follows one changed payout in play, the board, the help and the odds", () => {
    const folder = newFolder();
    writeFileSync(
      join(folder, "mine.yaml"),
      "extends: chuck-a-luck\nbets:\n  triple: { when: any-triple, pays: 33 to 1 }\n",
    );
    const { stdout } = tridice("play mine.yaml --dice 222", {
      folder,
      input: "help\nrules\nodds\ntriple 2\n",
    });
    const [board, help, rules, odds, round] = stdout.split("Round 1.");
    for (const part of [board, help, rules, odds, round]) expect(part).toContain("33 to 1");
    expect(stdout).not.toContain("30 to 1");
    expect(odds).toMatch(/5\.56% +1\/18/);
    expect(round).toContain("Purse: $166");
    expect(tridice("odds mine.yaml --json", { folder }).stdout).toContain(
      '"bet":"triple","winChance":"1/36","houseEdge":"1/18"',
    );
  });

  test.each(["duel", "duel-reroll", "cee-lo", "chuck-a-luck", "sic-bo", "cee-lo-bank", "chinchirorin"])(
    "%s fits 80 columns, in plain ASCII where it must",
    (game) => {
      const input = "\n\nhelp\nrules\nodds\n10\nkeep\n5\n5\nbig 5, small 5\n";
      const { stdout } = tridice(`play ${game} --seed 4`, {
        input,
        env: { LANG: "C", CI: "true", FORCE_COLOR: "1" },
      });
      expect(stdout).toContain("+-------+ +-------+ +-------+");
      expect(stdout.split("\n").filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
    },
  );
});

describe("the dialogue", () => {
  test("picks a game from the menu without losing piped lines", () => {
    const { stdout } = tridice("--dice 456 --json", { input: "99\nchuk-a-luck\n2\nbig 5\n" });
    expect(jsonLines(stdout)).toMatchObject([{ purse: 105 }]);
  });

  test.each(["", "Ann\n", "Ann\nHal\n", "Ann\nHal\n10\n"])(
    "exits 0 when the input ends after %j",
    (input) => {
      const { status, stdout } = tridice("play duel-reroll --dice 1661", { input });
      expect(status).toBe(0);
      expect(stdout).toMatch(/No game was played|No turns played/);
    },
  );

  test("gives one game for one seed, and another with none", () => {
    const game = (options) =>
      tridice(`play chuck-a-luck --json ${options}`, { input: "big 1\n".repeat(20) }).stdout;
    expect(jsonLines(game("--seed 0"))).toHaveLength(20);
    expect(game("--seed 0")).toBe(game("--seed 0"));
    expect(game("")).not.toBe(game(""));
  });

  test("refuses a line of 100 MB before it ends, in little memory, and reads on after it", async () => {
    const game = start("play chuck-a-luck --dice 456", { env: { NODE_OPTIONS: "--max-old-space-size=32" } });
    const megabyte = "9".repeat(1_000_000);
    game.type(megabyte);
    await game.see("too long");
    for (let sent = 1; sent < 100; sent++) game.type(megabyte);
    game.child.stdin.end("\nbig 5\n");
    expect(await game.ended).toBe(0);
    expect(game.stdout).toContain("Purse: $105");
  });

  test.runIf(IS_POSIX)("exits 130 on an interrupt", async () => {
    const game = start("play duel");
    await game.see("Your name");
    game.child.kill("SIGINT");
    expect(await game.ended).toBe(130);
  });

  test("ends quietly when its reader goes away", async () => {
    const game = start("play chuck-a-luck --purse 1000000");
    await game.see("Round 1");
    game.child.stdout.destroy();
    game.type("big 1\n".repeat(1000));
    expect([await game.ended, game.stderr]).toEqual([0, ""]);
  });
});
