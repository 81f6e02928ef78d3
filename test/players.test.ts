/** Several players through the real command. */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, newFolder, ROOT, start, tridice } from "./support/command.js";

function folderWith(...fixtures) {
  const folder = newFolder();
  for (const name of fixtures) copyFileSync(join(ROOT, "test/fixtures/saves", name), join(folder, name));
  return { folder, run: (line, input) => tridice(line, { folder, input }) };
}

test("a dealer's table survives a kill, with its bets, joins, leaves and undone throws", async () => {
  const { folder, run } = folderWith();
  const table = start("play chuck-a-luck --players Ann,Bob,Cy --dice ask --save night.jsonl", { folder });
  table.type("ann big 10\nthrow 1 2 3\nundo\n4 5 6\njoin Di 50\nleave Cy\ndi small 7\n");
  await table.see("Di: $7 on Small");
  table.child.kill("SIGKILL");
  await table.ended;
  const before = readFileSync(join(folder, "night.jsonl"), "utf8");

  const resumed = run("resume night.jsonl --json", "throw 6 6 5\nundo\n1 1 2\n");
  expect(resumed.stderr).toMatch(/Di +\$7 on Small/);
  expect(jsonLines(resumed.stdout)).toMatchObject([
    { round: 2, houseNet: 7 },
    { undone: 2 },
    { round: 2, houseNet: -7 },
  ]);
  expect(readFileSync(join(folder, "night.jsonl"), "utf8").startsWith(before)).toBe(true);
  expect(jsonLines(run("history night.jsonl --json").stdout).map(({ dice }) => dice.join(""))).toEqual([
    "456",
    "112",
  ]);
  expect(run("standings night.jsonl --csv").stdout).toBe(
    "name,net,rounds\nAnn,10,1\nDi,7,1\nBob,0,0\nCy,0,0\n",
  );
});

test("undo works at the offer of another game, and that game seats those who are still there", () => {
  const input = "leave cy\nann big all; bob big all\n123\nundo\n124\ny\nann big 1\n456\n";
  const { stdout } = tridice("play chuck-a-luck --players Ann,Bob,Cy --dice ask --json", { input });
  expect(jsonLines(stdout)).toMatchObject([
    { houseNet: 200 },
    { undone: 1 },
    { dice: [1, 2, 4] },
    {
      round: 1,
      players: [
        { name: "Ann", purse: 101 },
        { name: "Bob", purse: 100 },
      ],
    },
  ]);
});

test("two people play a duel from the menu, and are asked no names for the next game", () => {
  const { stdout, stderr } = tridice("--dice 456,123,123,456 --json", {
    input: "f\nduel\nAnn\nAnn and Bob\nall\ny\n5\n",
  });
  expect(jsonLines(stdout)).toMatchObject([
    { net: 100, computerPurse: 0 },
    { round: 1, net: -5 },
  ]);
  expect(stderr).toMatch(/two players, not 1[\s\S]*Ann wins the game/);
  expect(stderr.split("Who is playing").at(-1)).not.toMatch(/computer/i);
});

test.each([
  ["duel", "Ann", "two players"],
  ["duel", "Ann,Bob,Cy", "two players"],
  ["sic-bo", "Ann,ann", "name of their own"],
  ["sic-bo", ",", "Name the players"],
  ["chinchirorin", "A,B,C,D,E,F,G,H,I,J,K,L,M", "at most 12"],
])("%s with the players %s is refused before play", (game, players, reason) => {
  expect(tridice(["play", game, "--players", players])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});

test("players may be named like a bet, or with a number", () => {
  const { stdout } = tridice(
    ["play", "crown-and-anchor", "--players", "Heart, Table 2 and Q", "--dice", "333", "--json"],
    { input: "heart heart 1; table 2 crown 5\nthrow\n" },
  );
  expect(jsonLines(stdout)[0].players).toEqual([
    { name: "Heart", net: 3, purse: 103 },
    { name: "Table 2", net: -5, purse: 95 },
    { name: "Q", net: 0, purse: 100 },
  ]);
});

test("--players refuses the name of a file, with a hint", () => {
  const { folder, run } = folderWith();
  writeFileSync(join(folder, "guests.csv"), "Ann\nBob\n");
  expect(run("play sic-bo --players guests.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"guests.csv" is a file.*--players Ann,Bob,Cy/),
  });
});

test.each([
  ["sic-bo --players Ann,Bob --banker Bbo", 'Did you mean "Bob"?'],
  ["sic-bo --banker Ann", "name the players too"],
  ["duel --players Ann,Bob --banker Ann", "cannot have a banker"],
])("play %s is refused before play", (line, reason) => {
  expect(tridice(`play ${line}`)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
});

describe("the accounts of saved games", () => {
  const { folder, run } = folderWith("v3-table.jsonl", "v3-banker-duel.jsonl");
  const played = (game, players, save, input) =>
    run(`play ${game} --players ${players} --dice ask --save ${save}`, input);

  test("have a row of CSV for each person", () => {
    expect(run("statement v3-banker-duel.jsonl --csv").stdout).toBe(
      "name,brought,taken,holds,net,rounds\nBob,100,0,120,20,1\nDi,100,0,104,4,1\nCy,100,0,96,-4,1\nAnn,20,0,0,-20,1\n",
    );
  });

  test("end with the payments", () => {
    expect(run("statement v3-banker-duel.jsonl").stdout).toMatch(
      /To square up:\n +Ann pays Bob \$20\n +Cy pays Di \$4\n$/,
    );
  });

  test("take a pattern that the shell has not filled in", () => {
    const { tables } = JSON.parse(run("statement v3-*.jsonl --json").stdout);
    expect(tables.map(({ name }) => name)).toEqual(["Chinchirorin", "Chuck-a-luck"]);
  });

  test("keep Zoë and Zoe apart, with a notice that names both", () => {
    played("sic-bo", "Zoë", "zoe-1.jsonl", "zoe big 5\n456\n");
    played("sic-bo", "Zoe", "zoe-2.jsonl", "zoe big 2\n456\n");
    expect(run("standings zoe-?.jsonl --csv")).toMatchObject({
      stdout: "name,net,rounds\nZoë,5,1\nZoe,2,1\n",
      stderr: expect.stringContaining('"Zoë" and "Zoe"'),
    });
  });

  test("are refused in two currencies", () => {
    played("crown-and-anchor", "Ann", "pounds.jsonl", "ann crown 5\n123\n");
    expect(run("statement pounds.jsonl v3-table.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("different currencies"),
    });
  });

  test.each(["standings", "statement"])("are written by %s to the file that --out names", (command) => {
    expect(run(`${command} v3-banker-duel.jsonl --excel --out ${command}.csv`).stdout).toBe("");
    expect(readFileSync(join(folder, `${command}.csv`), "utf8")).toMatch(/^\ufeffname,.*\r\nBob,/);
  });

  test("are never written over a save", () => {
    const read = () => readFileSync(join(folder, "v3-table.jsonl"), "utf8");
    const before = read();
    expect([run("statement v3-table.jsonl --out v3-table.jsonl").status, read()]).toEqual([2, before]);
  });

  test("show an adjustment in the history, and a new name in past rounds", () => {
    const { stdout } = run("history v3-table.jsonl");
    expect(stdout).toMatch(
      /1 +Robert +\$5 on Big[\s\S]*Robert +adjustment +-\$2.50\n +Ann +adjustment +\+\$2.50/,
    );
  });
});

describe("a screen of 80 by 24", () => {
  const guests = (count) => Array.from({ length: count }, (_, at) => `Guest number ${at}th`);

  /** What is printed from one typed line up to and including the next question. */
  function screens(game, players, lines) {
    const { stdout } = tridice(["play", game, "--players", players.join(), "--dice", "ask"], {
      input: lines.join("\n"),
    });
    const parts = stdout.split(/ > .*\n/).map((part) => part.split("\n"));
    expect(parts.flat().filter((line) => line.length > 80)).toEqual([]);
    return parts;
  }

  test("holds Sic bo's board, and a throw's payments to 12 players with many bets each", () => {
    const players = guests(12);
    const bets = players.map(
      (name) => `${name} big 10, total-9 2, double 3 1, combo 2 3 1, any triple 1, single 6 1`,
    );
    const parts = screens("sic-bo", players, [...bets, "throw 3 3 2", "standings", "again", "help", ""]);
    expect(parts[13].join("\n").match(/Pay|Collect/g)).toHaveLength(12);
    expect(parts[0].length).toBeLessThanOrEqual(24);
    // The line that was typed is on the screen too.
    for (const part of [parts[13], parts[14]]) expect(part.length).toBeLessThan(24);
  });

  test("holds the payments to 28 players, in two columns", () => {
    const players = Array.from({ length: 28 }, (_, at) => `P${at}`);
    const [, , paid] = screens("sic-bo", players, [
      players.map((name) => `${name} big 5`).join("; "),
      "456",
      "",
    ]);
    expect([paid.join("\n").match(/Pay/g).length, paid.length < 24]).toEqual([28, true]);
  });
});

test("names stay text in the terminal, in JSON and in CSV", () => {
  const { run } = folderWith();
  const played = run(
    ["play", "chuck-a-luck", "--players", "=SUM(A),\x1b[2J\x9bX", "--dice", "456", "--save", "g.jsonl"],
    "=sum(a) big 1; \x1b[2J\x9bX big 2\nthrow\nstandings\nnobody big 1\nhelp\n",
  );
  const outputs = ["history", "standings"].flatMap((command) =>
    ["", "--json", "--csv"].map((flag) => run(`${command} g.jsonl ${flag}`).stdout),
  );
  for (const text of [played.stdout, ...outputs]) {
    expect([text.includes("[2J"), text.includes("\x1b"), text.includes("\x9b")]).toEqual([
      true,
      false,
      false,
    ]);
  }
  expect(outputs[2]).toContain(
    "round,name,bets,stake,first,second,third,net,purse\n1,'=SUM(A),big=1,1,4,5,6,1,101\n",
  );
  expect(outputs[5]).toContain("\n'=SUM(A),1,1\n");
});

describe("version 2 saves", () => {
  test("a table opens whole, with a bet still down, and plays on", () => {
    const { run } = folderWith("v2-table.jsonl");
    run("resume v2-table.jsonl", "throw 3 3 3\n");
    expect(
      jsonLines(run("history v2-table.jsonl --json").stdout).map(({ players }) =>
        players.map(({ purse }) => purse),
      ),
    ).toEqual([
      [88, 105, 100],
      [88, 105, 75],
    ]);
  });

  test("add up with those of version 1", () => {
    const files = ["v2-table.jsonl", "v2-duel.jsonl", "v1-duel.jsonl", "v1-chuck-a-luck.jsonl"];
    expect(
      JSON.parse(folderWith(...files).run(`standings ${files.join(" ")} v2-duel.jsonl --json`).stdout),
    ).toEqual([
      { name: "Ann", net: -12 - 20 + 20 + 100, rounds: 6 },
      { name: "v1-chuck-a-luck", net: 22.5, rounds: 2 },
      { name: "Bob", net: 5 + 20 - 20, rounds: 3 },
      { name: "Cy", net: 0, rounds: 0 },
      { name: "Zoë Li", net: 0, rounds: 0 },
    ]);
  });
});

test("a version 1 save takes real dice and undo", () => {
  const { run } = folderWith("v1-chuck-a-luck.jsonl");
  run("resume v1-chuck-a-luck.jsonl --dice ask", "big 10\n123\n");
  expect(jsonLines(run("resume v1-chuck-a-luck.jsonl --json", "undo\n456\n").stdout)).toEqual([
    { undone: 3 },
    { round: 3, dice: [4, 5, 6], net: 10, purse: 132.5 },
  ]);
});
