/** examples/gradescope/run_autograder, in a folder laid out as Gradescope's. Changing user needs root, so `runuser` is a stand-in. */
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, newFolder, ROOT, runProgram } from "../support/command.js";
import { HAS_JAVA, java, NO_TRIPLES_RULE, script } from "../support/marking.js";
import { writeFiles } from "../support/submissions.js";

const RUN_AUTOGRADER = readFileSync(join(ROOT, "examples/gradescope/run_autograder"), "utf8");

function grade(files, { game = "chuck-a-luck", env } = {}) {
  const folder = writeFiles(newFolder(), {
    "bin/runuser": '#!/bin/sh\n[ "$1 $2 $3" = "-u student --" ] && shift 3 && exec "$@"\n',
    "bin/tridice": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
    run_autograder: RUN_AUTOGRADER.replace("game=chuck-a-luck", `game=${game}`),
    "results/": "",
    "source/": "",
    ...files,
  });
  for (const name of ["bin/runuser", "bin/tridice"]) chmodSync(join(folder, name), 0o755);
  const PATH = [join(folder, "bin"), process.env.PATH].join(delimiter);
  const { status } = runProgram("bash", [join(folder, "run_autograder")], { env: { PATH, ...env } });
  const file = join(folder, "results/results.json");
  return { status, results: existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : "none" };
}

describe.runIf(process.platform === "linux")("run_autograder", () => {
  test("writes the score of a submission that fails a test", () => {
    expect(grade({ "submission/ChuckALuck.js": script(NO_TRIPLES_RULE) })).toMatchObject({
      status: 0,
      results: { score: 4 },
    });
  });

  test("uses the rules file and the starter folder of the autograder's zip", () => {
    const files = {
      "source/spring.yaml": "extends: chuck-a-luck\nbets:\n  triple: { pays: 35 }\n",
      "source/starter/odds.js": "module.exports = 35;",
      "submission/ChuckALuck.js": script(["? 30", '? require("./odds.js")']),
    };
    expect(grade(files, { game: "spring.yaml" }).results.score).toBe(5);
  });

  test.runIf(HAS_JAVA)("gives a compiler's message as text, so that its angle brackets show", () => {
    const code = java(["int odds = 0", "int odds = new java.util.ArrayList<String>()"]);
    expect(grade({ "submission/ChuckALuck.java": code }).results).toMatchObject({
      score: 0,
      output: expect.stringContaining("ArrayList<String> cannot be converted to int"),
      output_format: "text",
    });
  });

  test.runIf(HAS_JAVA)("writes no score when Java itself does not work", () => {
    const env = { JAVA_TOOL_OPTIONS: "-Xmx1k" };
    expect(grade({ "submission/ChuckALuck.java": java() }, { env })).toEqual({ status: 1, results: "none" });
  });
});
