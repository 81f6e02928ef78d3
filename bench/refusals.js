import { COMMAND, leastOf, run, wallTime } from "./measure.js";
import { heading, judged } from "./report.js";

const SOLVE = "solve chuck-a-luck --bet";

/** Each passes a different limit, or passes one as late as it can. */
const TOO_LARGE = {
  "flat, too many states": `${SOLVE} single:3=1 --goal 10000000`,
  "flat, too many rounds": `${SOLVE} single:3=1 --goal 990000 --rounds 10000000`,
  "martingale, too many transitions": `${SOLVE} single:3=1 --strategy martingale --purse 50000 --goal 100000`,
  "martingale, too wide near the limit on states": `${SOLVE} single:3=1 --strategy martingale --purse 30000 --goal 60000`,
  "martingale, too wide after reduction": `${SOLVE} single:3=1 --strategy martingale --purse 2500 --goal 5000`,
  "d'Alembert, too many states": `${SOLVE} big=1 --strategy dalembert --purse 5000 --goal 10000`,
  "bold, too many stakes": `${SOLVE} single:3=1 --strategy bold --purse 1234567 --goal 100000000`,
  "optimal, too many purses": "solve chuck-a-luck --strategy optimal --goal 1000000",
  "house, too many steps": "house sic-bo --guests 500 --stake 5 --rounds 10000",
};

function refuse(line) {
  const { status, stderr } = run(process.execPath, [COMMAND, ...line.split(" ")]);
  if (status !== 2 || !stderr.includes("too large"))
    throw new Error(`This was not refused as too large: ${line}`);
}

export async function refusals() {
  heading("Refusals: the whole command on the clock, best of 3");
  for (const [name, line] of Object.entries(TOO_LARGE)) {
    const [time] = await leastOf(3, [() => wallTime(() => refuse(line))]);
    judged(name, time, { most: 1000, unit: " ms" });
  }
}
