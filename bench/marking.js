import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, leastOf, outputOf, pathTo, run, wallTime } from "./measure.js";
import { heading, seconds, table, times } from "./report.js";

const STUDENTS = 30;
const DRIVER = pathTo("../examples/check/CheckChuckALuck.java");
const solution = (name) => readFileSync(pathTo(`../test/fixtures/solutions/java/${name}`), "utf8");

/** Every third student forgets that Big loses on three alike, so that there is feedback to work out. */
const hasMistake = (at) => at % 3 === 0;

function writeClass(folder) {
  return Array.from({ length: STUDENTS }, (_, at) => {
    const own = join(folder, `student${at}`);
    const right = solution("ChuckALuck.java");
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, "Dice.java"), solution("Dice.java"));
    writeFileSync(
      join(own, "ChuckALuck.java"),
      hasMistake(at) ? right.replace(">= 11 && !triple", ">= 11") : right,
    );
    return own;
  });
}

/** The least that a marking script could do: compile each student, and ask one question. Nothing is marked. */
function compileAndRunEach(students, classes) {
  for (const folder of students) {
    outputOf("javac", ["-d", classes, join(folder, "Dice.java"), join(folder, "ChuckALuck.java"), DRIVER]);
    outputOf("java", ["-cp", classes, "CheckChuckALuck"], { input: "3 3 2 single:3 5\n" });
  }
}

function markClass(folder, out) {
  const words = [COMMAND, "mark", "chuck-a-luck", folder, "--out", out, "--json"];
  const scores = JSON.parse(outputOf(process.execPath, words)).map(({ score }) => score);
  const expected = Array.from({ length: STUDENTS }, (_, at) => (hasMistake(at) ? 4 : 5));
  if (String(scores) !== String(expected)) throw new Error(`mark gave the wrong scores: ${scores}`);
}

export async function marking(scratch) {
  heading(`## Marking: ${STUDENTS} Java submissions, on the clock, best of 2`);
  if (run("javac", ["-version"]).status !== 0) return console.log("\nSkipped, as there is no javac.");
  const [folder, classes, out] = ["class", "classes", "marks"].map((name) => join(scratch, name));
  const students = writeClass(folder);
  mkdirSync(classes);
  const [loop, tridice] = await leastOf(2, [
    () => wallTime(() => compileAndRunEach(students, classes)),
    () => wallTime(() => markClass(folder, out)),
  ]);
  table([
    ["Way", "Time", "Against the loop"],
    ["A loop of `javac` and `java`, asking one question", seconds(loop)],
    ["`tridice mark`, asking every question", seconds(tridice), times(tridice / loop)],
  ]);
}
