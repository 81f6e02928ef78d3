/**
 * Runs the manual's examples: each `ts` block, where `console.log(x); // text` must print that text,
 * each `yaml` block as a rules file, each `jsonl` block as a save, and each `tridice` line of an `sh` block.
 */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { newFolder, ROOT, runProgram, SHELL_PRELUDE, tridice } from "./support/command.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function readersFolder() {
  const folder = newFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/tridice"), "junction");
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

const RUNNERS = {
  ts(code, folder) {
    writeFileSync(join(folder, "example.ts"), code);
    const options = [
      "--strict",
      "--module",
      "nodenext",
      "--skipLibCheck",
      "--types",
      "node",
      "--typeRoots",
      join(ROOT, "node_modules/@types"),
    ];
    const compiled = runProgram(
      process.execPath,
      [join(ROOT, "node_modules/typescript/bin/tsc"), "example.ts", ...options],
      { folder },
    );
    expect(compiled).toMatchObject({ status: 0, stdout: "" });
    const { status, stdout, stderr } = runProgram(process.execPath, ["example.js"], { folder });
    expect([status, stderr]).toEqual([0, ""]);
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised));
  },
  yaml(text, folder) {
    // A first line such as "# fair.yaml" names the file for the commands that follow.
    const name = /^# (\S+\.yaml)/.exec(text)?.[1] ?? "example.yaml";
    writeFileSync(join(folder, name), text);
    expect(tridice(["odds", name], { folder })).toMatchObject({ status: 0, stderr: "" });
  },
  jsonl(text, folder) {
    writeFileSync(join(folder, "example.jsonl"), text);
    expect(tridice("history example.jsonl", { folder })).toMatchObject({ status: 0, stderr: "" });
  },
  sh(text, folder) {
    const lines = text.replaceAll("\\\n", "").split("\n");
    for (const line of lines.filter((each) => /(^|\| )tridice(?! web)\b/.test(each))) {
      expect({ line, ...runProgram("sh", ["-c", SHELL_PRELUDE + line], { folder }) }).toMatchObject({
        line,
        status: 0,
      });
    }
  },
};

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(/^```(ts|yaml|jsonl|sh)\n([\s\S]*?)^```/gm)];

  if (blocks.length > 0) {
    test.runIf(process.platform !== "win32")("has examples that run", () => {
      const folder = readersFolder();
      for (const [, language, code] of blocks) RUNNERS[language](code, folder);
    });
  }

  test("links only to files that exist", () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});
