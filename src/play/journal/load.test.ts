import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceGame } from "../../games/duel/DiceGame.js";
import { TableGame } from "../../games/table/TableGame.js";
import { Player } from "../../money/Player.js";
import { TridiceError } from "../../support/TridiceError.js";
import { roundToData } from "../moves.js";
import { DuelPlay, TablePlay } from "../plays.js";
import { Session } from "../Session.js";
import { loadJournal, missingLineEnd } from "./load.js";
import { Sealer } from "./Sealer.js";

const PLAYS = {
  duel: () =>
    new DuelPlay(
      new DiceGame(new Player("Zoë 李"), new Player("Hal"), { rules: { rerolls: true, lead: "toss" } }),
    ),
  table: () => new TablePlay(new TableGame()),
};

/** Plays on until there are eight rounds, always making the same move in the same position. */
function playOn(session) {
  const { play } = session;
  session.advance();
  while (play.rounds.length < 8) {
    const moves = {
      stake: { type: "stake", stake: 1 + play.rounds.length },
      bets: {
        type: "bets",
        bets: [
          { spot: "big", stake: 2.5 },
          { spot: "single:3", stake: 1 },
        ],
      },
      choice: { type: "choice", choice: play.rounds.length % 2 ? "keep" : "roll" },
    };
    session.advance(moves[play.next()]);
  }
}

function storeWith(text = "") {
  const store = {
    text,
    append(more) {
      store.text += more;
    },
  };
  return store;
}

const games = fc.tuple(fc.constantFrom("duel", "table"), fc.string()).map(([kind, seed]) => {
  const store = storeWith();
  const session = Session.start(PLAYS[kind](), { source: "seed", seed, position: 0 }, store);
  playOn(session);
  return { text: store.text, bytes: Buffer.from(store.text), rounds: session.play.rounds.map(roundToData) };
});

/** The rounds that a save loads with, or `undefined` if it is refused in the proper way. */
function roundsIn(bytes) {
  try {
    return loadJournal(bytes, "save").play.rounds.map(roundToData);
  } catch (error) {
    expect(error).toBeInstanceOf(TridiceError);
    expect(error.message).toMatch(/^save:\d+: \S/);
    return undefined;
  }
}

test("a save cut anywhere after its header gives a whole prefix, and plays on to the same journal", () => {
  fc.assert(
    fc.property(games, ({ text, bytes, rounds }) => {
      for (let cut = bytes.indexOf("\n"); cut <= bytes.length; cut++) {
        const part = bytes.subarray(0, cut);
        const loaded = loadJournal(part, "save");
        const settled = part.toString().match(/"round":.*\}/g) ?? [];
        expect(loaded.play.rounds.map(roundToData)).toEqual(rounds.slice(0, settled.length));
        expect(loaded.notice === undefined).toBe(/\}\n?$/.test(part.toString()));
        if (cut % 7 !== 0) continue;
        const store = storeWith(
          part.subarray(0, loaded.wholeBytes).toString() + missingLineEnd(part, loaded),
        );
        playOn(new Session(loaded, store));
        expect(store.text).toBe(text);
      }
    }),
    { numRuns: 2 },
  );
});

test("a save with bytes changed at random is refused, or gives only true rounds", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(games, edits, ({ bytes, rounds }, changes) => {
      const damaged = [...bytes];
      for (const [at, removed, added] of changes) damaged.splice(at % damaged.length, removed, ...added);
      const loaded = roundsIn(Uint8Array.from(damaged));
      if (loaded) expect(loaded).toEqual(rounds.slice(0, Math.max(loaded.length, rounds.length - 2)));
    }),
    { numRuns: 1000 },
  );
});

test("a lost or repeated line is refused", () => {
  fc.assert(
    fc.property(games, fc.nat(), fc.constantFrom(0, 2), ({ text }, pick, copies) => {
      const lines = text.trimEnd().split("\n");
      const at = pick % (lines.length - 1);
      lines.splice(at, 1, ...Array(copies).fill(lines[at]));
      expect(roundsIn(Buffer.from(`${lines.join("\n")}\n`))).toBeUndefined();
    }),
  );
});

test("any value in any field, with good checks, never crashes or gives a purse that the nets do not lead to", () => {
  fc.assert(
    fc.property(
      games,
      fc.nat(),
      fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
      fc.oneof(fc.nat(7), fc.jsonValue()),
      ({ text }, pick, path, value) => {
        const entries = text
          .trimEnd()
          .split("\n")
          .map((line) => ({ ...JSON.parse(line), check: undefined }));
        let [holder, key] = [entries, pick % 2 ? 0 : pick % entries.length];
        for (const step of path) {
          if (typeof holder[key] !== "object") break;
          holder = holder[key];
          key = Object.keys(holder)[step % Object.keys(holder).length];
        }
        holder[key] = value;
        const sealer = new Sealer("");
        let purse = 100;
        for (const round of roundsIn(Buffer.from(entries.map((entry) => sealer.lineFor(entry)).join(""))) ??
          []) {
          purse += round.net;
          expect(round.purse).toBe(purse);
        }
      },
    ),
    { numRuns: 1000 },
  );
});

test("a save opens after an editor has given it a BOM and CRLF line ends", () => {
  const [{ text, rounds }] = fc.sample(games, 1);
  expect(roundsIn(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`))).toEqual(rounds);
});

test("a move that the store refuses is never reported", () => {
  const store = storeWith();
  const session = Session.start(PLAYS.table(), { source: "secure" }, store);
  store.append = () => {
    throw new Error("The disk is full.");
  };
  expect(() => session.advance({ type: "bets", bets: [{ spot: "big", stake: 1 }] })).toThrow("disk is full");
});
