import { spawn } from "node:child_process";
import { once } from "node:events";
import { commandOf, ENVIRONMENT, leastOf, outputOf, pathTo, wallTime } from "./measure.js";
import { lastRelease } from "./release.js";
import { heading, ms, table, times } from "./report.js";

const GAMES = ["duel", "chuck-a-luck"];

const timeToExit = (args, cwd) => wallTime(() => outputOf(process.execPath, args, { cwd }));

/** Inside its own folder, a package can be imported by its name, as its users do. */
const timeToImport = (folder) => timeToExit(["--input-type=module", "-e", 'import "tridice"'], folder);

async function timeToPrompt(folder, game) {
  const began = performance.now();
  const child = spawn(process.execPath, [commandOf(folder), "play", game], { env: ENVIRONMENT });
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

export async function startup(scratch) {
  heading("## Start-up: on the clock, best of 20");
  const builds = [pathTo(".."), lastRelease(scratch)];
  const tasks = [
    ["Importing the library", timeToImport],
    ...GAMES.map((game) => [`First prompt of \`play ${game}\``, (folder) => timeToPrompt(folder, game)]),
  ];
  const [bare, ...measured] = await leastOf(20, [
    () => timeToExit(["-e", "0"]),
    ...tasks.flatMap(([, time]) => builds.map((folder) => () => time(folder))),
  ]);
  table([
    ["Task", "Time", "Against Node alone", "Last release, against Node alone"],
    ["`node -e 0`", ms(bare)],
    ...tasks.map(([name], at) => {
      const [now, released] = measured.slice(2 * at);
      return [name, ms(now), times(now / bare), times(released / bare)];
    }),
  ]);
}
