import { TableGame } from "../dist/index.js";
import { loadJournal } from "../dist/play/journal/load.js";
import { TablePlay } from "../dist/play/plays.js";
import { Session } from "../dist/play/Session.js";
import { cpuTime, leastOf } from "./measure.js";
import { rules } from "./plans.js";
import { heading, judged, line, ms } from "./report.js";

const STRETCH = 1000;
const DICE = { source: "seed", seed: "1", position: 0 };
const BET = { type: "bets", bets: [{ spot: "big", stake: 1 }] };

/** Plays and records a game in memory, which leaves out the disk. Gives its save and each stretch's time. */
function record(rounds) {
  const lines = [];
  const play = new TablePlay(new TableGame({ rules: { ...rules, purse: 1e6 } }));
  const game = Session.start(play, DICE, { append: (text) => lines.push(text) });
  const times = Array.from({ length: rounds / STRETCH }, () => {
    const began = performance.now();
    for (let round = 0; round < STRETCH; round++) game.advance(BET);
    return performance.now() - began;
  });
  return { bytes: Buffer.from(lines.join("")), times };
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

export async function saves() {
  heading("Saves: processor time to load, best of 5");
  const [short, long] = [record(10_000), record(100_000)];
  const loading =
    ({ bytes }) =>
    () =>
      cpuTime(() => loadJournal(bytes, "bench"));
  const [shortTime, longTime] = await leastOf(5, [loading(short), loading(long)]);
  line("10,000 rounds", ms(shortTime));
  line("100,000 rounds", ms(longTime));
  judged("time for ten times the rounds", longTime / shortTime, { most: 12 });

  heading("A recorded round: the first and last 20,000 of 100,000, best of 3");
  const games = [long, record(100_000), record(100_000)];
  const bestOf = (from, to) => Math.min(...games.map(({ times }) => median(times.slice(from, to))));
  const [early, late] = [bestOf(0, 20), bestOf(-20)];
  line("early", `${((early * 1000) / STRETCH).toFixed(1)} µs`);
  // The target is no growth. The tenth on top allows for the clock's noise.
  judged("late against early", late / early, { most: 1.1 });
}
