import { availableParallelism } from "node:os";
import { join } from "node:path";
import { simulate } from "../dist/index.js";
import { simulateOnThreads } from "../dist/terminal/index.js";
import { COMMAND, cpuTime, leastOf, outputOf, pathTo, run, wallTime } from "./measure.js";
import { argumentsFor, PLANS } from "./plans.js";
import { heading, judged, line } from "./report.js";

/** Each program that can be run here, with the ratio to it that is aimed for. */
function baselines(scratch) {
  const found = [];
  const python = ["python3", "python"].find((name) => run(name, ["-c", "import numpy"]).status === 0);
  if (python)
    found.push({ name: "NumPy", command: [python, pathTo("baselines/numpy_baseline.py")], least: 2 });
  else console.log("  NumPy is missing, so that comparison is left out. Install it with: pip install numpy");

  const built = join(scratch, "c_baseline");
  const compiled = run("cc", ["-O3", "-march=native", "-o", built, pathTo("baselines/c_baseline.c")]);
  if (compiled.status === 0) found.push({ name: "C", command: [built] });
  else console.log("  No C compiler built the baseline as cc, so that comparison is left out.");
  return found;
}

const rate = (secondsPerRound) => `${(1e-6 / secondsPerRound).toFixed(0)} M/s`;

function secondsPerRound(plan) {
  let rounds = 0;
  const milliseconds = cpuTime(() => {
    rounds = simulate(plan, { trials: 1e6, seed: 1 }).rounds;
  });
  return milliseconds / 1000 / rounds;
}

export async function simulator(scratch) {
  heading("Simulator on one thread: rounds per second of processor time, best of 5");
  const others = baselines(scratch);
  for (const [name, plan] of Object.entries(PLANS)) {
    const timed = ({ command: [program, ...args] }) =>
      1 / JSON.parse(outputOf(program, [...args, name])).roundsPerSecond;
    const [own, ...theirs] = await leastOf(5, [
      () => secondsPerRound(plan),
      ...others.map((other) => () => timed(other)),
    ]);
    line(`${name}: Tridice`, rate(own));
    for (const [at, other] of others.entries()) {
      judged(`${name}: against ${other.name} at ${rate(theirs[at])}`, theirs[at] / own, other);
    }
  }
}

export async function threads() {
  heading("Threads: 4,000,000 trials on the clock, with the threads' start, best of 3");
  if (availableParallelism() < 2)
    console.log("  This machine has one processor, so two threads cannot gain.");
  const trials = 4e6;
  for (const [name, plan] of Object.entries(PLANS)) {
    const onThreads = (count) => () =>
      wallTime(() => simulateOnThreads(plan, { trials, seed: 1, threads: count }));
    const args = [
      COMMAND,
      "simulate",
      ...argumentsFor(plan),
      "--trials",
      `${trials}`,
      "--threads",
      "1",
      "--seed",
      "1",
    ];
    const byCommand = () => wallTime(() => outputOf(process.execPath, args));
    const [one, two, command] = await leastOf(3, [onThreads(1), onThreads(2), byCommand]);
    const { rounds } = await simulateOnThreads(plan, { trials, seed: 1 });
    line(`${name}: one worker thread`, rate(one / 1000 / rounds));
    judged(`${name}: speed of two threads against one`, one / two, { least: 1.6 });
    // The command is a bundle, and a bundler can undo what makes the hot loop fast.
    judged(`${name}: speed of the command against the library`, one / command);
  }
}
