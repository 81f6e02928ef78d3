import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, ROOT, runProgram } from "../../test/support/command.js";

/** Runs the command from a copy of the build, after a change to its folder of compiled code. */
function oddsAfter(change, flags = []) {
  const folder = newFolder();
  for (const name of ["dist/bin", "package.json"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const bin = join(folder, "dist/bin");
  change(
    join(
      bin,
      readdirSync(bin).find((name) => name.startsWith("compiled-")),
    ),
    folder,
  );
  return runProgram(process.execPath, [...flags, "dist/bin/tridice.js", "odds", "chuck-a-luck", "--json"], {
    folder,
  });
}

const RIGHT_ODDS = { status: 0, stdout: expect.stringContaining('"winChance":"91/216"') };

test("Node accepts the code that the build compiled", () => {
  const spy = `
    const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(...given) { super(...given); console.error(this.cachedDataRejected); }
    };`;
  const { stderr } = oddsAfter(
    (_, folder) => writeFileSync(join(folder, "spy.cjs"), spy),
    ["-r", "./spy.cjs"],
  );
  expect(new Set(stderr.trim().split("\n"))).toEqual(new Set(["false"]));
});

test("the command runs on a Node for which nothing was compiled", () => {
  expect(oddsAfter((compiled) => rmSync(compiled, { recursive: true }))).toMatchObject(RIGHT_ODDS);
});

test("the command runs when its compiled code is of no use", () => {
  expect(oddsAfter((compiled) => writeFileSync(join(compiled, "main.js.bin"), "rubbish"))).toMatchObject(
    RIGHT_ODDS,
  );
});
