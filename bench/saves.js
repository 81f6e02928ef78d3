import { Session } from "../dist/index.js";
import { cpuTime, leastOf } from "./measure.js";
import { rules } from "./plans.js";
import { heading, line, ms } from "./report.js";

const PLAYERS = Array.from({ length: 50 }, (_, seat) => `P${seat}`);
const STRETCHES = 50;

const GAMES = {
  "one player": { rounds: 100_000, opening: ["big 1"], round: ["again"] },
  "50 players": {
    players: PLAYERS,
    rounds: 10_000,
    opening: [PLAYERS.map((name) => `${name} big 1`).join("; "), "throw"],
    round: ["again", "throw"],
  },
};

/** Sends a game's lines to a session, which records them in memory. Gives its save and each stretch's time a round. */
function play({ players, rounds, opening, round }) {
  const session = Session.start({ rules, players, purse: 1e6, seed: "1" });
  for (const typed of opening) session.send(typed);
  const times = Array.from({ length: STRETCHES }, () => {
    const began = performance.now();
    for (let left = rounds / STRETCHES; left > 0; left--) for (const typed of round) session.send(typed);
    return (performance.now() - began) / (rounds / STRETCHES);
  });
  return { save: Buffer.from(session.save()), times };
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const count = (number) => number.toLocaleString("en");

export async function saves() {
  for (const [name, game] of Object.entries(GAMES)) {
    heading(`A game of ${count(game.rounds)} rounds, ${name}`);
    const { save, times } = play(game);
    const fifth = STRETCHES / 5;
    line("a round in the first fifth, median", `${(1000 * median(times.slice(0, fifth))).toFixed(0)} µs`);
    line("a round in the last fifth, median", `${(1000 * median(times.slice(-fifth))).toFixed(0)} µs`);
    const tenth = save.subarray(0, save.indexOf("\n", save.length / 10) + 1);
    const [short, long] = await leastOf(
      3,
      [tenth, save].map((bytes) => () => cpuTime(() => Session.load(bytes))),
    );
    line("loading a tenth of it, processor time", ms(short));
    line("loading all of it, processor time", ms(long), `${(save.length / 1e6).toFixed(0)} MB`);
  }
}
