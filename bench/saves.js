import { Session } from "../dist/index.js";
import { cpuTime, leastOf, median } from "./measure.js";
import { rules } from "./plans.js";
import { heading, ms, table } from "./report.js";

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

export async function saves() {
  heading("## Saves: a round's median on the clock, and loading by processor time");
  const rows = [["Game", "A round, first fifth", "Last fifth", "Loading a tenth", "Loading all", "Size"]];
  for (const [name, game] of Object.entries(GAMES)) {
    const { save, times } = play(game);
    const fifths = [times.slice(0, STRETCHES / 5), times.slice(-STRETCHES / 5)];
    const tenth = save.subarray(0, save.indexOf("\n", save.length / 10) + 1);
    const loading = await leastOf(
      3,
      [tenth, save].map((bytes) => () => cpuTime(() => Session.load(bytes))),
    );
    rows.push([
      `${game.rounds.toLocaleString("en")} rounds, ${name}`,
      ...fifths.map((fifth) => `${(1000 * median(fifth)).toFixed(0)} µs`),
      ...loading.map(ms),
      `${(save.length / 1e6).toFixed(0)} MB`,
    ]);
  }
  table(rows);
}
