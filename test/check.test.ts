/** The check command, on real programs: the example adapters with students' files, and programs that misbehave. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  findPython,
  hasJava,
  IS_POSIX,
  newFolder,
  ROOT,
  runProgram,
  start,
  tridice,
  untilEnded,
} from "./support/command.js";

const ADAPTERS = join(ROOT, "examples/check");
const NODE = process.execPath;

const PYTHON = findPython();

function check(game, command, { flags = [], ...options } = {}) {
  const { status, stdout } = tridice(["check", game, "--json", ...flags, "--", ...command], options);
  const results = JSON.parse(stdout);
  const failed = results.tests.filter((each) => each.status === "failed");
  return { status, results, failures: Object.fromEntries(failed.map(({ name, output }) => [name, output])) };
}

const LANGUAGES = {
  java: {
    isThere: hasJava(),
    build(folder) {
      const sources = [folder, ADAPTERS].flatMap((each) =>
        readdirSync(each).flatMap((name) => (name.endsWith(".java") ? [join(each, name)] : [])),
      );
      expect(runProgram("javac", ["-J-XX:TieredStopAtLevel=1", "-d", folder, ...sources])).toMatchObject({
        status: 0,
      });
      return ["CheckChuckALuck", "CheckCombination"].map((main) => [
        "java",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        folder,
        main,
      ]);
    },
  },
  python: {
    isThere: PYTHON !== undefined,
    build: (folder) =>
      ["chuck_a_luck.py", "combination.py"].map((name) => [
        PYTHON,
        join(ADAPTERS, "answers.py"),
        join(folder, name),
      ]),
  },
  typescript: {
    isThere: true,
    build(folder) {
      cpSync(join(ADAPTERS, "answers.mts"), join(folder, "answers.mts"));
      const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"), "--skipLibCheck"];
      const tsc = [
        join(ROOT, "node_modules/typescript/bin/tsc"),
        "--strict",
        "--module",
        "nodenext",
        ...types,
      ];
      expect(runProgram(NODE, [...tsc, ...readdirSync(folder)], { folder })).toMatchObject({
        status: 0,
        stdout: "",
      });
      return ["ChuckALuck.js", "Combination.js"].map((name) => [
        NODE,
        join(folder, "answers.mjs"),
        join(folder, name),
      ]);
    },
  },
};

for (const [language, { isThere, build }] of Object.entries(LANGUAGES)) {
  function checkSolution(plant) {
    const folder = newFolder();
    const solution = join(ROOT, "test/fixtures/solutions", language);
    for (const name of readdirSync(solution)) {
      writeFileSync(join(folder, name), plant(readFileSync(join(solution, name), "utf8")));
    }
    const [table, duel] = build(folder);
    const flags = ["--timeout", "100"];
    return [check("chuck-a-luck", table, { flags }), check("duel", duel, { flags })];
  }

  describe.runIf(isThere)(`the adapters for ${language}`, () => {
    test("pass a right solution that prints while it works", () => {
      expect(checkSolution((code) => code)).toMatchObject([
        { status: 0, results: { score: 5 } },
        { status: 0, results: { score: 3 } },
      ]);
    });

    test("find planted mistakes", () => {
      const [table, duel] = checkSolution((code) =>
        code
          .replace("total >= 11", "total > 11")
          .replace("1, 2, 10", "1, 2, 3")
          .replaceAll("min(2 * ", "min("),
      );
      expect([table.status, duel.status]).toEqual([1, 1]);
      expect({ ...table.failures, ...duel.failures }).toEqual({
        single: expect.stringContaining("only when the face shows three times. It pays 3 to 1"),
        big: expect.stringContaining("only on a total of 11."),
        order: expect.stringContaining("Pairs are ranked by the lowest die."),
      });
    });
  });
}

/** Three ones beat nothing else, so a right program is one line. */
function onesGame() {
  const file = join(newFolder(), "ones.yaml");
  writeFileSync(file, "kind: duel\nhands: [{ rolls: [[1, 1, 1]] }]\n");
  return file;
}
const ANSWER_ONES = 'console.log("1" + "\\nnone".repeat(215));';
const node = (code, ...words) => [NODE, "-e", code, "--", ...words];

test("--json is a Gradescope results file", () => {
  const passed = {
    status: "passed",
    score: 1,
    max_score: 1,
    output: "Right on all 216 questions.",
    output_format: "text",
  };
  expect(check(onesGame(), node(ANSWER_ONES)).results).toEqual({
    score: 3,
    output_format: "text",
    tests: ["scoring", "order", "arrangement"].map((name) => ({ name, ...passed })),
  });
});

test("what follows -- reaches the program untouched, with no shell", () => {
  const words = ["--help", "--version", "--json", "--timeout", "--", "$HOME; x", "*", ""];
  const code = `if (JSON.stringify(process.argv.slice(1)) === ${JSON.stringify(JSON.stringify(words))}) ${ANSWER_ONES}`;
  const { status, stdout } = tridice(["check", onesGame(), "--", ...node(code, ...words)]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("3 of 3 tests passed")]);
});

test("answers may have a BOM, CRLF, colour, and no last line end", () => {
  const code = 'process.stdout.write("\\uFEFF\\x1b[33m1,0E1\\x1b[39m" + "\\r\\nNone".repeat(215))';
  expect(check(onesGame(), node(code)).status).toBe(0);
});

test.each([
  ["crashed with exit code 1", 'throw new Error("oops")'],
  [
    'printed "Your name?" where the answer to "1 1 1" was due',
    'console.log("Your name?"); setInterval(() => {}, 99)',
  ],
  ["Too few lines: the program printed 0 lines for 216", ""],
  ["Too many lines: the program printed 217 lines for 216", `${ANSWER_ONES} console.log(1)`],
  ["flooded its output", '(function more() { process.stdout.write("1\\n".repeat(9999), more) })()'],
  ["flooded its output", '(function more() { process.stdout.write("1".repeat(9999), more) })()'],
  ["flooded its output", '(function more() { process.stderr.write("x".repeat(9999), more) })()'],
])("a program fails every test with the cause %j", (cause, code) => {
  const { status, results, failures } = check("duel", node(code), { flags: ["--timeout", "100"] });
  expect([status, results.score]).toEqual([1, 0]);
  expect(Object.values(failures)).toEqual(Array(3).fill(expect.stringContaining(cause)));
});

test("a crash shows the end of standard error as text, and tells its cause once", () => {
  const code =
    'console.error("\\x1b[31mNo such die\\x1b[0m\\x07\\x1b]0;title\\x07\\u202e"); process.exitCode = 3';
  const { stdout } = tridice(["check", "chuck-a-luck", "--", ...node(code)]);
  expect(stdout).toContain("No such die");
  expect(stdout.match(/exit code 3/g)).toHaveLength(1);
  expect(stdout).toMatch(/^[ -~\n]*$/);
});

describe("a program's children", () => {
  const CHILD = 'require("fs").writeFileSync("pid", String(process.pid)); setTimeout(() => {}, 60000)';
  const PARENT = `const child = require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(CHILD)}], { stdio: "inherit" });`;
  const onceItRuns = (code) =>
    `${PARENT} setInterval(() => { if (require("fs").statSync("pid", { throwIfNoEntry: false })?.size) { ${code} } }, 20)`;

  const expectEnded = (folder) => untilEnded(Number(readFileSync(join(folder, "pid"), "utf8")));

  test("end with it at the time limit", async () => {
    const folder = newFolder();
    const { failures } = check("duel", node(PARENT), { folder, flags: ["--timeout", "3"] });
    expect(failures.order).toContain("time limit of 3 seconds");
    await expectEnded(folder);
  });

  test.runIf(IS_POSIX)("do not outlive it, or hold up its marks", async () => {
    const folder = newFolder();
    const { results } = check(onesGame(), node(onceItRuns(`${ANSWER_ONES} process.exit()`)), { folder });
    expect([results.score, results.output]).toEqual([3, undefined]);
    await expectEnded(folder);
  });

  test.runIf(process.platform === "linux")("end even if they have a process group of their own", async () => {
    const folder = newFolder();
    const line = "timeout 60 sh -c 'echo $$ > pid; exec sleep 60' & until [ -s pid ]; do sleep 0.1; done";
    check("duel", ["sh", "-c", line], { folder, flags: ["--timeout", "100"] });
    await expectEnded(folder);
  });

  test.runIf(IS_POSIX)("end on Ctrl-C", async () => {
    const folder = newFolder();
    const running = start(["check", "duel", "--timeout", "100", "--", ...node(PARENT)], { folder });
    await vi.waitFor(() => expect(readFileSync(join(folder, "pid"), "utf8")).not.toBe(""), 30_000);
    running.child.kill("SIGINT");
    expect(await running.ended).toBe(130);
    await expectEnded(folder);
  });
});

test.each([
  ["check duel -- no-such-program", 'Cannot start "no-such-program": there is no such program.'],
  ["check duel", "missing required argument"],
  ["check duel --timeout 0 -- node", "--timeout is a number of seconds"],
  ["check duel --timeout soon -- node", 'not "soon"'],
  ["check dual -- node", "duel"],
])("%s exits 2", (line, cause) => {
  expect(tridice(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
