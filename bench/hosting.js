// 200 guests at four tables all bet at once, and the tables throw. Each phone has a connection and a stream of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { COMMAND, ENVIRONMENT, leastOf, median, pathTo, wallTime } from "./measure.js";
import { heading, ms, table, times } from "./report.js";

const [GUESTS, TABLES, ROUNDS] = [200, [1, 2, 3, 4], 500];
const SPOTS = ["big", "small", "total-9", "single 3", "combo 1 2", "double 4", "any-triple"];
const LOCAL = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--json"];

/** Keeps each guest well under the limit on requests. */
const REST_MILLISECONDS = 30;

/** Another program that takes a file and answers the same routes may stand in as the baseline. */
const BARE_HOST = process.env.BARE_HOST ?? pathTo("baselines/bareHost.js");

async function startHost(args) {
  const child = spawn(process.execPath, args, { env: ENVIRONMENT, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  const stop = () => child.kill() && once(child, "exit");
  return { ...JSON.parse(line), pid: child.pid, stop };
}

async function ask(host, agent, route, token, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const sent = request(`${host.address}api/${route}`, { method: "POST", agent, headers });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  const answer = await json(response);
  if (response.statusCode !== 200) throw new Error(`${route}: ${answer.message}`);
  return answer;
}

/** A page that follows a table. It keeps the number of the open round, and counts the bytes that it is sent. */
async function follow(host, number) {
  const sent = request(`${host.address}api/events?code=${host.code}&table=${number}`, { agent: false });
  const [stream] = await once(sent.end(), "response");
  const page = { round: 0, bytes: 0, stream };
  let unread = "";
  stream.on("error", () => undefined);
  stream.on("data", (piece) => {
    page.bytes += piece.length;
    const events = (unread + piece).split("\n\n");
    unread = events.pop();
    if (events.length > 0) page.round = Number(/"round":(\d+)/.exec(events.at(-1))[1]);
  });
  return page;
}

/** Seats the guests. Gives their phones, and the function that plays a round. */
async function seatGuests(host) {
  const phones = [];
  for (let at = 0; at < GUESTS; at++) {
    const [agent, number] = [new Agent({ keepAlive: true }), TABLES[at % TABLES.length]];
    const { token } = await ask(host, agent, "join", "", {
      code: host.code,
      name: `Guest ${at}`,
      table: number,
    });
    phones.push({ agent, number, token, page: await follow(host, number) });
  }
  const dealer = new Agent({ keepAlive: true });
  const send = (agent, token, body) =>
    ask(host, agent, "send", token, { id: `${body.table} ${body.round}`, ...body });
  const bet = ({ agent, token, number }, at, round) => {
    const line = `${SPOTS[(at + round) % SPOTS.length]} ${1 + ((at * round) % 25)}`;
    return send(agent, token, { line, round, table: number });
  };
  const seeResult = async ({ page }, round) => {
    while (page.round <= round) await once(page.stream, "data");
  };
  const playRound = async (round) => {
    await Promise.all(phones.map((phone, at) => bet(phone, at, round)));
    await Promise.all(
      TABLES.map((number) => send(dealer, host.key, { line: "throw", round, table: number })),
    );
    await Promise.all(phones.map((phone) => seeResult(phone, round)));
  };
  return { phones, playRound };
}

/** Only Linux tells this of another process. */
function peakMemoryOf({ pid }) {
  const path = `/proc/${pid}/status`;
  if (!existsSync(path)) return "not known here";
  return `${(/VmHWM:\s*(\d+)/.exec(readFileSync(path, "utf8"))[1] / 1000).toFixed(0)} MB`;
}

async function timeToResume(save) {
  let host;
  const time = await wallTime(async () => {
    host = await startHost([COMMAND, "host", "--resume", save, ...LOCAL]);
  });
  await host.stop();
  return time;
}

export async function hosting(scratch) {
  const [save, tenth] = ["evening.jsonl", "tenth.jsonl"].map((name) => join(scratch, name));
  const games = TABLES.map(() => "sic-bo");
  const hosts = [
    await startHost([
      COMMAND,
      "host",
      ...games,
      "--purse",
      "100000",
      "--seed",
      "1",
      "--save",
      save,
      ...LOCAL,
    ]),
    await startHost([BARE_HOST, join(scratch, "bare.jsonl")]),
  ];
  const rounds = [[], []];
  let [bytes, memory] = [0, ""];
  try {
    const rooms = [await seatGuests(hosts[0]), await seatGuests(hosts[1])];
    // The projector and the host's own page follow the whole room.
    for (let page = 0; page < 2; page++) await follow(hosts[0], "all");
    for (let round = 1; round <= ROUNDS; round++) {
      for (const { page } of rooms[0].phones) page.bytes = 0;
      for (const [at, { playRound }] of rooms.entries()) {
        rounds[at].push(await wallTime(() => playRound(round)));
        await pause(REST_MILLISECONDS);
      }
      bytes = Math.max(bytes, ...rooms[0].phones.map(({ page }) => page.bytes));
      if (round === ROUNDS / 10) copyFileSync(save, tenth);
    }
    memory = peakMemoryOf(hosts[0]);
  } finally {
    for (const host of hosts) await host.stop();
  }

  const stretch = (name, from, to) => {
    const [own, bare] = rounds.map((all) => median(all.slice(from, to)));
    return [name, ms(own), ms(bare), times(own / bare)];
  };
  heading(`## Hosting: ${GUESTS} guests at ${TABLES.length} tables, a round's median on the clock`);
  table([
    ["Rounds", "Tridice", "Bare host", "Ratio"],
    stretch("First 50", 0, 50),
    stretch("Last 50", -50),
    stretch(`All ${ROUNDS}`, 0),
  ]);
  const [whole, part] = await leastOf(3, [() => timeToResume(save), () => timeToResume(tenth)]);
  table([
    [`After ${ROUNDS} rounds`, "Figure"],
    ["The most that a phone was sent in a round", `${(bytes / 1000).toFixed(1)} kB`],
    ["The host's peak memory", memory],
    ["The save's size", `${(statSync(save).size / 1e6).toFixed(0)} MB`],
    ["Resuming", ms(whole)],
    ["Resuming a tenth of it", `${ms(part)}, so the whole takes ${times(whole / part)}`],
  ]);
}
