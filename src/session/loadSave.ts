import { Dice } from "../dice/Dice.js";
import { checkFace } from "../dice/faces.js";
import { SIDES } from "../games/duel/rules.js";
import type { Choice } from "../games/duel/turn.js";
import { openGame } from "../games/openGame.js";
import type { Wager } from "../games/table/wagers.js";
import { toCents } from "../money/cents.js";
import { defineRules } from "../rulesFile/readRules.js";
import { TridiceError } from "../support/errors.js";
import { grouped, printable, quote } from "../support/text.js";
import type { DiceSetting } from "./DiceSupply.js";
import { type Move, Progress, type Step } from "./Progress.js";
import {
  FORMAT,
  MAX_SAVE_BYTES,
  resultEntry,
  SaveText,
  VERSION_FOR_ONE,
  VERSION_FOR_SEVERAL,
} from "./saveFormat.js";

/** A line of a save, parsed but not yet checked. */
export type Entry = Readonly<Record<string, unknown>>;

/** Seeded dice are wound forward to their position, and this many take about a second. */
const MAX_POSITION = 200_000_000;

export function damaged(cause: string): never {
  throw new TridiceError("bad-save", cause);
}

export function parseEntry(line: string): Entry | undefined {
  try {
    const entry: unknown = JSON.parse(line);
    return typeof entry === "object" && entry !== null ? (entry as Entry) : undefined;
  } catch {
    return undefined;
  }
}

function field<Value>(value: unknown, type: "number" | "string" | "object", what: string): Value {
  return typeof value === type && value !== null
    ? (value as Value)
    : damaged(`The ${what} is missing or unreadable.`);
}

function list(value: unknown, what: string, length?: number): readonly unknown[] {
  if (Array.isArray(value) && value.length === (length ?? value.length)) return value;
  return damaged(`The ${what} is missing or unreadable.`);
}

function faces(value: unknown, what: string, length?: number): number[] {
  return list(value, what, length).map((face) => checkFace(field(face, "number", "face")));
}

function readVersion({ format, version }: Entry): number {
  if (format !== FORMAT) damaged("This is not a Tridice save.");
  const number = field<number>(version, "number", "format version");
  if (number === VERSION_FOR_ONE || number === VERSION_FOR_SEVERAL) return number;
  const fault =
    number > VERSION_FOR_SEVERAL ? "is newer than this Tridice. Update Tridice to open it" : "is unknown";
  return damaged(`Format version ${number} ${fault}.`);
}

export function readDice(value: unknown): DiceSetting {
  const dice = field<Entry>(value, "object", "dice source");
  const source = field<string>(dice.source, "string", "dice source");
  if (source === "secure" || source === "ask") return { source };
  const position = field<number>(dice.position, "number", "position of the dice");
  if (!Number.isInteger(position) || position < 0 || position > MAX_POSITION) {
    damaged(`The dice cannot be at position ${position}.`);
  }
  if (source === "seed") return { source, seed: field(dice.seed, "string", "seed"), position };
  if (source === "given") return { source, faces: faces(dice.faces, "list of faces"), position };
  return damaged(`${quote(source)} is not a dice source.`);
}

function bySide(value: unknown, what: string): readonly unknown[] {
  return SIDES.map((side) => field<Entry>(value, "object", what)[side]);
}

/** The game that a header starts. */
export function readHeader(header: Entry): Progress {
  const together = readVersion(header) === VERSION_FOR_SEVERAL;
  const rules = defineRules(field(header.rules, "object", "rule set"));
  let names: readonly unknown[] = [""];
  if (together) names = list(header.players, "list of players");
  else if (rules.kind === "duel") names = bySide(header.names, "name");
  const purses = (together ? list : bySide)(header.purses, "starting purse");
  const game = openGame(
    rules,
    names.map((name) => field(name, "string", "name")),
    names.map((_, seat) => field(purses[seat], "number", "starting purse")),
  );
  for (const { purse } of game.seats()) toCents(purse);
  return new Progress(game, together, readDice(header.dice));
}

function readBets(value: unknown): Wager[] {
  return list(value, "list of bets").map((bet) => {
    const [spot, stake] = list(bet, "bet", 2);
    return { spot: field(spot, "string", "spot"), stake: field(stake, "number", "stake") };
  });
}

/** By the key that a line begins with. */
const MOVE_READERS: {
  readonly [Type in Move["type"]]: (entry: Entry) => Omit<Move & { type: Type }, "type">;
} = {
  throw(entry) {
    const [first, second, third] = faces(entry.throw, "throw", 3);
    return { dice: new Dice(first, second, third) };
  },
  bets: ({ bets }) => ({ bets: readBets(bets) }),
  lay: ({ lay, seat }) => ({ seat: field(seat, "number", "seat"), bets: readBets(lay) }),
  close: () => ({}),
  stake: ({ stake }) => ({ stake: field(stake, "number", "stake") }),
  toss: ({ toss }) => ({ face: field(toss, "number", "toss") }),
  choice: ({ choice }) => ({ choice: field<Choice>(choice, "string", "choice") }),
  join: ({ join, amount }) => ({
    name: field(join, "string", "name"),
    amount: amount === undefined ? undefined : field(amount, "number", "amount"),
  }),
  leave: ({ leave }) => ({ seat: field(leave, "number", "seat") }),
  undo: () => ({}),
};

export const MOVE_KEYS = Object.keys(MOVE_READERS) as readonly Move["type"][];

export function readMove(entry: Entry): Move {
  const type = MOVE_KEYS.find((key) => key in entry) ?? damaged("This line holds no move.");
  return { type, ...MOVE_READERS[type](entry) } as Move;
}

export interface SavedGame {
  readonly progress: Progress;
  readonly text: SaveText;
}

export interface LoadedSave extends SavedGame {
  /** How many of the bytes are whole lines. Any after them are a torn line. */
  readonly wholeBytes: number;
  /** Says that a torn last line was dropped. */
  readonly notice?: string;
}

// Node and every browser have these as globals.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export const NEWLINE = 0x0a;

/** A header with the largest rule set is far shorter. */
const LONGEST_LINE = 2_000_000;

export function checkSaveSize(bytes: number, fileName: string): void {
  if (bytes <= MAX_SAVE_BYTES) return;
  damaged(`${printable(fileName)}: A save has at most ${grouped(MAX_SAVE_BYTES)} bytes.`);
}

function checkResult(entry: Entry, step: Step, together: boolean): void {
  if (!step.round && "round" in entry) damaged("This line ends a round, but the dice leave it open.");
  for (const [key, value] of Object.entries(resultEntry(step, together))) {
    const recorded = entry[key];
    if (recorded === value) continue;
    const isFigures = [recorded].flat().every((figure) => typeof figure === "number");
    if (isFigures && String(recorded) === String(value)) continue;
    damaged(
      `The ${key} is ${isFigures ? quote(recorded) : "missing"} here, but the recorded dice lead to ${quote(value)}.`,
    );
  }
}

function addChecked(text: SaveText, { check, ...entry }: Entry): void {
  try {
    text.add(entry);
  } catch {
    damaged("This line is nested too deeply.");
  }
  if (text.check !== check) damaged("The check fails: this line was changed, or one before it is missing.");
}

function replay(progress: Progress, entry: Entry): void {
  if ("dice" in entry) progress.changeDice(readDice(entry.dice));
  else checkResult(entry, progress.take(readMove(entry)), progress.together);
}

/** Whether text could be the start of one line, as a write that was cut short leaves it. */
function isTorn(line: string): boolean {
  const openings = [...MOVE_KEYS, "dice"].map((key) => `{"${key}":`);
  if (!openings.some((opening) => opening.startsWith(line) || line.startsWith(opening))) return false;
  const outsideStrings = line.slice(1).replace(/"(?:[^"\\]|\\.)*(?:"|\\?$)/g, "");
  // A line's check comes last, and only a change of dice holds a second object.
  return !/"check":"[^"]*"./.test(line) && /^(:\{)?([-+.,:\d[\]true]|\}(?=,|$))*$/.test(outsideStrings);
}

/**
 * Plays a save's lines through the live rules, so that no purse is taken on trust. A torn last line
 * is dropped, and any other damage is refused with its line and cause. `fileName` is for messages.
 */
export function loadSave(save: Uint8Array | string, fileName: string): LoadedSave {
  const bytes = typeof save === "string" ? new TextEncoder().encode(save) : save;
  checkSaveSize(bytes.length, fileName);
  const [decoder, text] = [new TextDecoder(), new SaveText()];
  let progress: Progress | undefined;
  let [start, lineNumber] = [0, 1];
  const place = (): string => `${printable(fileName)}:${lineNumber}`;
  try {
    for (; start < bytes.length; lineNumber++) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline < 0 ? bytes.length : newline + 1;
      if (end - start > LONGEST_LINE) damaged("This line is too long to be part of a save.");
      const line = decoder.decode(bytes.subarray(start, end));
      const entry = parseEntry(line);
      if (entry) {
        if (progress) replay(progress, entry);
        else progress = readHeader(entry);
        addChecked(text, entry);
      } else if (line.trim() !== "") {
        if (!progress) damaged("This is not a Tridice save.");
        if (newline < 0 && isTorn(line)) break;
        damaged(
          "This line is not whole JSON. Each move has a line to itself, and nothing else belongs in a save.",
        );
      }
      start = end;
    }
    if (!progress) damaged("The file is empty, so it holds no game.");
  } catch (error) {
    if (error instanceof TridiceError) damaged(`${place()}: ${error.message}`);
    throw error;
  }
  const notice = `${place()}: The last line was cut short and is dropped. All before it is whole.`;
  return { progress, text, wholeBytes: start, notice: start < bytes.length ? notice : undefined };
}
