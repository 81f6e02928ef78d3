import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Session, seededSource } from "../dist/index.js";
import { median, outputOf, pathTo } from "./measure.js";
import { rules } from "./plans.js";
import { LAST_RELEASE, lastRelease } from "./release.js";
import { heading, ms, table, times } from "./report.js";

const PLAYERS = Array.from({ length: 50 }, (_, seat) => `P${seat}`);
const STRETCHES = 50;
const LOADS = 3;

const SPOTS = ["big", "small", "field", "triple", "single 3", "single 6"];
const CHIPS = [1, 2, 5, 10, 25, 50];
const choices = seededSource("bets");
const oneOf = (six) => six[choices.nextFace() - 1];
const everyone = (bets) => [PLAYERS.map((name) => `${name} ${bets()}`).join("; "), "throw"];

/** `lines` gives what is typed in a round, counting from 0. */
const GAMES = {
  "one player": { rounds: 100_000, lines: (round) => [round === 0 ? "big 1" : "again"] },
  "50 players, same bets": {
    players: PLAYERS,
    rounds: 10_000,
    lines: (round) => (round === 0 ? everyone(() => "big 1") : ["again", "throw"]),
  },
  "50 players, new bets": {
    players: PLAYERS,
    rounds: 10_000,
    lines: () => everyone(() => `${oneOf(SPOTS)} ${oneOf(CHIPS)}`),
  },
};

/** Sends a game's lines to a session, which records them in memory. Gives its save and each stretch's time a round. */
function play({ players, rounds, lines }) {
  const session = Session.start({ rules, players, purse: 1e6, seed: "1" });
  const length = rounds / STRETCHES;
  const stretches = Array.from({ length: STRETCHES }, (_, stretch) => {
    const began = performance.now();
    for (let at = 0; at < length; at++) for (const line of lines(stretch * length + at)) session.send(line);
    return (performance.now() - began) / length;
  });
  return { save: Buffer.from(session.save()), stretches };
}

/** For each build, the least time and memory of a few loads. Each load has a process to itself, and they take turns. */
function costsOfLoading(folders, save, scratch) {
  const path = join(scratch, "long.jsonl");
  writeFileSync(path, save);
  const load = (folder) => JSON.parse(outputOf(process.execPath, [pathTo("loadOneSave.js"), folder, path]));
  const turns = Array.from({ length: LOADS }, () => folders.map(load));
  for (const { purses } of turns.flat()) deepStrictEqual(purses, turns[0][0].purses);
  const least = (build, cost) => Math.min(...turns.map((turn) => turn[build][cost]));
  return folders.map((_, build) => ({
    time: least(build, "milliseconds"),
    memory: least(build, "megabytes"),
  }));
}

export function saves(scratch) {
  const builds = [pathTo(".."), lastRelease(scratch)];
  const playing = [["Game", "A round, first fifth", "Last fifth", "Loading a tenth", "Size"]];
  const loading = [["Game", "Time", LAST_RELEASE, "Ratio", "Peak memory", LAST_RELEASE, "Ratio"]];
  const megabytes = (amount) => `${amount.toFixed(0)} MB`;
  for (const [name, game] of Object.entries(GAMES)) {
    const title = `${game.rounds.toLocaleString("en")} rounds, ${name}`;
    const { save, stretches } = play(game);
    const fifths = [stretches.slice(0, STRETCHES / 5), stretches.slice(-STRETCHES / 5)];
    const firstTenth = save.subarray(0, save.indexOf("\n", save.length / 10) + 1);
    const [tenth] = costsOfLoading([builds[0]], firstTenth, scratch);
    const [now, before] = costsOfLoading(builds, save, scratch);
    playing.push([
      title,
      ...fifths.map((fifth) => `${(1000 * median(fifth)).toFixed(0)} µs`),
      ms(tenth.time),
      megabytes(save.length / 1e6),
    ]);
    loading.push([
      title,
      ...[ms(now.time), ms(before.time), times(now.time / before.time)],
      ...[megabytes(now.memory), megabytes(before.memory), times(now.memory / before.memory)],
    ]);
  }
  heading("## Saves: a round's median on the clock, and loading by processor time");
  table(playing);
  heading("Loading the whole save, beside the last release");
  table(loading);
}
