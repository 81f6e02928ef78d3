/** The record of what the package exports. Programs rely on all of it, so lines are only ever added. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../dist/index.js";
import * as terminal from "../dist/terminal/index.js";
import { jsonLines, ROOT, runProgram } from "./support/command.js";

function membersOf(value) {
  const builtIn = ["length", "name", "prototype", "constructor"];
  const own = (holder) => Object.getOwnPropertyNames(holder ?? {}).filter((name) => !builtIn.includes(name));
  return [...own(value).map((name) => `static ${name}`), ...own(value.prototype)].sort();
}

function recordOf(name, entry, declarations) {
  const types = readFileSync(join(ROOT, declarations), "utf8").matchAll(/export (type )?\{([^}]*)\}/g);
  const typeNames = [...types].flatMap(([, onlyTypes, names]) =>
    names
      .split(",")
      .map((each) => each.trim())
      .filter((each) => each && (onlyTypes || each.startsWith("type "))),
  );
  return [
    `# ${name}`,
    ...Object.keys(entry)
      .sort()
      .flatMap((key) => [key, ...membersOf(entry[key]).map((member) => `  ${member}`)]),
    ...typeNames.map((each) => `type ${each.replace("type ", "")}`).sort(),
    "",
  ];
}

test("the exports are those on record", () => {
  const record = [
    ...recordOf("tridice", library, "dist/index.d.ts"),
    ...recordOf("tridice/terminal", terminal, "dist/terminal/index.d.ts"),
  ];
  expect(record.join("\n")).toBe(readFileSync(join(ROOT, "test/api.txt"), "utf8"));
});

test("the library imports nothing of Node's", () => {
  const [seen, packages] = [new Set([join(ROOT, "dist/index.js")]), new Set()];
  for (const file of seen) {
    for (const [, target] of readFileSync(file, "utf8").matchAll(
      /^(?:import|export .* from|import .* from) "([^"]+)";$/gm,
    )) {
      if (target.startsWith(".")) seen.add(join(file, "..", target));
      else packages.add(target.split("/")[0]);
    }
  }
  expect([...packages].sort()).toEqual(["fraction.js", "pure-rand", "yaml"]);
});

function runModule(code, input) {
  return runProgram(
    process.execPath,
    ["--input-type=module", "-e", code.replaceAll("DIST", new URL("../dist", import.meta.url).href)],
    { input },
  );
}

test("importing either entry does nothing", () => {
  expect(runModule('import "DIST/index.js"; import "DIST/terminal/index.js";')).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
});

test("DiceApp.main and Driver.main play one after the other on one input", () => {
  const { status, stdout } = runModule(
    `import { DiceApp, Driver } from "DIST/terminal/index.js";
     await DiceApp.main({ dice: [4, 5, 6, 1, 2, 3], json: true, rules: { purse: 10 } });
     await Driver.main({ dice: [3, 3, 3], json: true });`,
    "Ann\nHal\n10\nn\nsingle 3 5\n",
  );
  expect([status, jsonLines(stdout).map(({ purse }) => purse)]).toEqual([0, [20, 150]]);
});

test("threads give what one thread gives, and a stopped run is a whole run of fewer trials", async () => {
  const plan = { rules: library.builtInRules("duel"), stake: 30, strategy: "martingale" };
  const stop = new AbortController();
  const onProgress = (done) => done > 1000 && stop.abort();
  const stopped = await terminal.simulateOnThreads(plan, {
    trials: 1e9,
    seed: 5,
    threads: 3,
    signal: stop.signal,
    onProgress,
  });
  expect(stopped).toEqual(library.simulate(plan, { trials: stopped.trials, seed: 5 }));
});
