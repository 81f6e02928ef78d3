import { spawn } from "node:child_process";
import { once } from "node:events";
import { COMMAND, ENVIRONMENT, leastOf, wallTime } from "./measure.js";
import { heading, ms, table, times } from "./report.js";

const GAMES = ["duel", "chuck-a-luck"];

const start = (args) => spawn(process.execPath, args, { env: ENVIRONMENT });

async function timeToPrompt(game) {
  const began = performance.now();
  const child = start([COMMAND, "play", game]);
  let time;
  child.stdout.on("data", (text) => {
    if (time !== undefined || !String(text).endsWith("> ")) return;
    time = performance.now() - began;
    child.stdin.end();
  });
  const patience = setTimeout(() => child.kill(), 10_000);
  await once(child, "close");
  clearTimeout(patience);
  if (time === undefined) throw new Error(`play ${game} printed no prompt.`);
  return time;
}

export async function startup() {
  heading("## Start-up: on the clock until the first prompt, best of 20");
  const bareNode = () => wallTime(() => once(start(["-e", "0"]), "exit"));
  const [bare, ...prompts] = await leastOf(20, [bareNode, ...GAMES.map((game) => () => timeToPrompt(game))]);
  table([
    ["Command", "Time", "Against Node alone"],
    ["`node -e 0`", ms(bare)],
    ...prompts.map((time, at) => [`\`play ${GAMES[at]}\``, ms(time), times(time / bare)]),
  ]);
}
