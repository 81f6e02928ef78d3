/** Reading a save. Its moves are played again through the live rules, so no purse is taken on trust. */
import { checkFace } from "../dice/faces.js";
import { SIDES } from "../games/duel/rules.js";
import { seatAt } from "../games/GroupGame.js";
import { openGame } from "../games/openGame.js";
import { toCents, toDollars } from "../money/cents.js";
import { defineRules } from "../rulesFile/readRules.js";
import { attempt, TridiceError } from "../support/errors.js";
import { grouped, printable, quote } from "../support/text.js";
import type { DiceSetting } from "./DiceSupply.js";
import { type Preview, previewOf } from "./description.js";
import { MOVE_TYPES, moveFromSave, type SavedMove, type Unchecked } from "./moves.js";
import { type PastStep, Progress } from "./Progress.js";
import {
  EVENING_FORMAT,
  FORMAT,
  lineEnding,
  MAX_SAVE_BYTES,
  resultEntry,
  type SavedGame,
  SaveText,
  VERSIONS,
  versionFor,
} from "./saveFormat.js";

/** How much of a file was read. */
export interface LinesRead {
  /** How many of the bytes are whole lines. Any after them are a torn line. */
  readonly wholeBytes: number;
  /** The number of a torn last line, which was dropped, and a sentence that says so. */
  readonly tornLine?: number;
  readonly notice?: string;
}

export interface LoadedSave extends SavedGame, LinesRead {}

/** A save that cannot be loaded because of one of its lines. */
export class DamagedSave extends TridiceError {
  readonly line: number;
  /** The message without its place. */
  override readonly reason: string;

  constructor(fileName: string, line: number, reason: string) {
    super("bad-save", `${printable(fileName)}:${line}: ${reason}`);
    this.line = line;
    this.reason = reason;
  }
}

// Node and every browser have these as globals.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export const NEWLINE = 0x0a;

/** A header with the largest rule set is far shorter. */
const LONGEST_LINE = 2_000_000;

/** Seeded dice are wound forward to their position, and this many take about a second. */
const MAX_POSITION = 200_000_000;

/** A save is turned into text in pieces of about this many bytes, so that it is never all in memory twice. */
const PIECE_BYTES = 32_000;

/** How many different lines are remembered, so that a repeat need not be read again. */
const MOST_KNOWN_LINES = 2000;

const ENDING_LENGTH = lineEnding("01234567").length;

export function damaged(cause: string): never {
  throw new TridiceError("bad-save", cause);
}

export function checkSaveSize(bytes: number, fileName: string): void {
  if (bytes <= MAX_SAVE_BYTES) return;
  damaged(`${printable(fileName)}: A save has at most ${grouped(MAX_SAVE_BYTES)} bytes.`);
}

/** The JSON object in some text, if that is what it holds. */
export function parseEntry(line: string): Unchecked | undefined {
  try {
    const entry: unknown = JSON.parse(line);
    return typeof entry === "object" && entry !== null ? (entry as Unchecked) : undefined;
  } catch {
    return undefined;
  }
}

function field<Value>(value: unknown, type: "number" | "string" | "object", what: string): Value {
  return typeof value === type && value !== null
    ? (value as Value)
    : damaged(`The ${what} is missing or unreadable.`);
}

function list(value: unknown, what: string): readonly unknown[] {
  return Array.isArray(value) ? value : damaged(`The ${what} is missing or unreadable.`);
}

function bySide(value: unknown, what: string): readonly unknown[] {
  return SIDES.map((side) => field<Unchecked>(value, "object", what)[side]);
}

function readVersion(value: unknown): number {
  const version = field<number>(value, "number", "format version");
  if (Object.values<number>(VERSIONS).includes(version)) return version;
  const fault =
    version > VERSIONS.latest ? "is newer than this Tridice. Update Tridice to open it" : "is unknown";
  return damaged(`Format version ${version} ${fault}.`);
}

function readDice(value: unknown): DiceSetting {
  const dice = field<Unchecked>(value, "object", "dice source");
  const source = field<string>(dice.source, "string", "dice source");
  if (source === "secure" || source === "ask") return { source };
  const position = field<number>(dice.position, "number", "position of the dice");
  if (!Number.isInteger(position) || position < 0 || position > MAX_POSITION) {
    damaged(`The dice cannot be at position ${position}.`);
  }
  if (source === "seed") return { source, seed: field(dice.seed, "string", "seed"), position };
  if (source === "given")
    return { source, faces: list(dice.faces, "list of faces").map(checkFace), position };
  return damaged(`${quote(source)} is not a dice source.`);
}

/** The game that a header starts. */
function readHeader(header: Unchecked): Progress {
  if (header.format === EVENING_FORMAT)
    damaged('This is a hosted evening. Carry it on with "tridice host --resume".');
  if (header.format !== FORMAT) damaged("This is not a Tridice save.");
  const together = readVersion(header.version) > VERSIONS.onePerson;
  const rules = defineRules(field(header.rules, "object", "rule set"));
  let listed: readonly unknown[] = [""];
  if (together) listed = list(header.players, "list of players");
  else if (rules.kind === "duel") listed = bySide(header.names, "name");
  const names = listed.map((name) => field<string>(name, "string", "name"));
  const amounts = (together ? list : bySide)(header.purses, "starting purse");
  const purses = names.map((_, seat) => toDollars(toCents(field(amounts[seat], "number", "starting purse"))));
  const banker =
    together && "banker" in header ? field<number>(header.banker, "number", "banker") : undefined;
  if (banker !== undefined) seatAt(names, banker);
  return new Progress(openGame(rules, names, { purses, banker }), together, readDice(header.dice));
}

function figuresIn(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined ? [] : [value];
}

/** Compares what a line says came of its move with what has just come of it. */
function checkResult(entry: Unchecked, step: PastStep, together: boolean): void {
  if (!step.round && "round" in entry) damaged("This line ends a round, but the dice leave it open.");
  if (!step.round && !step.undone && !("undone" in entry)) return;
  for (const [key, value] of Object.entries(resultEntry(step, together))) {
    const [recorded, worked] = [figuresIn(entry[key]), figuresIn(value)];
    const isFigures = recorded.every((figure) => typeof figure === "number");
    // A save may hold a purse such as 0.30000000000000004, which is the same amount as 0.3.
    const isSame = (figure: unknown, at: number): boolean =>
      Math.abs(Number(figure) - Number(worked[at])) < 1e-6;
    if (isFigures && recorded.length === worked.length && recorded.every(isSame)) continue;
    const found =
      isFigures && recorded.length > 0 ? recorded.slice(0, worked.length + 1).join(", ") : "missing";
    const verb = Array.isArray(value) ? "are" : "is";
    damaged(
      `The ${key} ${verb} ${found} here, but the recorded dice lead to ${worked.join(", ") || "none"}.`,
    );
  }
}

/** Whether text could be the start of one line, as a write that was cut short leaves it. */
function isTorn(line: string): boolean {
  const openings = [...MOVE_TYPES, "dice", "version"].map((key) => `{"${key}":`);
  if (!openings.some((opening) => opening.startsWith(line) || line.startsWith(opening))) return false;
  const outsideStrings = line.slice(1).replace(/"(?:[^"\\]|\\.)*(?:"|\\?$)/g, "");
  // A line's check comes last, and only a change of dice holds a second object.
  return !/"check":"[^"]*"./.test(line) && /^(:\{)?([-+.,:\d[\]truenl]|\}(?=,|$))*$/.test(outsideStrings);
}

/** A line without its check: parsed, as compact JSON, and as the move that it holds once that has been read. */
interface ReadLine {
  readonly entry: Unchecked;
  readonly json: string;
  move?: SavedMove;
}

/** Builds a game from the lines of its save, one at a time. */
class Replay {
  readonly text = new SaveText();
  progress: Progress | undefined;
  /** By their text up to the check. Most lines of a long game repeat an earlier one. */
  readonly #known = new Map<string, ReadLine>();

  /** Plays a line. It gives `false`, and does nothing, if the line is not a JSON object. */
  take(line: string): boolean {
    const known = this.#known.get(line.slice(0, -ENDING_LENGTH));
    const check = line.slice(-10, -2);
    if (known && line.endsWith(lineEnding(check))) {
      this.#play(known, check);
      return true;
    }
    const parsed = parseEntry(line);
    if (!parsed) return false;
    const { check: parsedCheck, ...entry } = parsed;
    const read = { entry, json: compactJson(entry) };
    this.#play(read, parsedCheck);
    if (this.#known.size < MOST_KNOWN_LINES && !("round" in entry))
      this.#known.set(read.json.slice(0, -1), read);
    return true;
  }

  #play(line: ReadLine, check: unknown): void {
    const { progress, text } = this;
    const { entry } = line;
    if (!progress) this.progress = readHeader(entry);
    else if ("version" in entry) readVersion(entry.version);
    else if ("dice" in entry) progress.changeDice(readDice(entry.dice));
    else {
      line.move ??= moveFromSave(entry);
      const step = progress.take(line.move);
      if (versionFor(step) > text.version) damaged(`Format version ${text.version} has no such move.`);
      checkResult(entry, step, progress.together);
    }
    addChecked(text, entry, check, line.json);
  }
}

/** Adds a line that has been read, and compares its check with the one that it came with. */
export function addChecked(
  text: SaveText,
  entry: Unchecked,
  check: unknown,
  json = compactJson(entry),
): void {
  text.add(entry, json);
  if (text.check !== check) damaged("The check fails: this line was changed, or one before it is missing.");
}

function compactJson(entry: Unchecked): string {
  try {
    return JSON.stringify(entry);
  } catch {
    return damaged("This line is nested too deeply.");
  }
}

/** Each line with its line end. Only the last may lack one. */
function* linesOf(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start + PIECE_BYTES) + 1 || bytes.length;
    const piece = decoder.decode(bytes.subarray(start, end));
    for (let from = 0; from < piece.length; ) {
      const to = piece.indexOf("\n", from) + 1 || piece.length;
      yield piece.slice(from, to);
      from = to;
    }
    start = end;
  }
}

/** Builds something from the lines of a save. */
interface LineReader {
  /** Gives `false`, and does nothing, if the line is not a JSON object. */
  take(line: string): boolean;
  /** Whether a last line that was not taken could be the start of a real one. */
  isTorn(line: string): boolean;
}

/** A torn last line is dropped, and any other damage is refused with its line and cause. `fileName` is for messages. */
export function readLines(bytes: Uint8Array, fileName: string, reader: LineReader): LinesRead {
  checkSaveSize(bytes.length, fileName);
  let [lineNumber, hasHeader] = [1, false];
  const isWhole = attempt(() => {
    for (const line of linesOf(bytes)) {
      if (line.length > LONGEST_LINE) damaged("This line is too long to be part of a save.");
      const trimmed = line.trim();
      if (trimmed !== "" && !reader.take(trimmed)) {
        if (!hasHeader) damaged("This is not a Tridice save.");
        if (!line.endsWith("\n") && reader.isTorn(line)) return false;
        damaged(
          "This line is not whole JSON. Each move has a line to itself, and nothing else belongs in a save.",
        );
      }
      hasHeader ||= trimmed !== "";
      lineNumber++;
    }
    return hasHeader || damaged("The file is empty, so it holds no game.");
  });
  if (isWhole instanceof TridiceError) throw new DamagedSave(fileName, lineNumber, isWhole.message);
  if (isWhole) return { wholeBytes: bytes.length };
  return {
    wholeBytes: bytes.lastIndexOf(NEWLINE) + 1,
    tornLine: lineNumber,
    notice: `${printable(fileName)}:${lineNumber}: The last line was cut short and is dropped. All before it is whole.`,
  };
}

export function loadSave(save: Uint8Array | string, fileName: string): LoadedSave {
  const bytes = typeof save === "string" ? new TextEncoder().encode(save) : save;
  const replay = new Replay();
  const read = readLines(bytes, fileName, { take: (line) => replay.take(line), isTorn });
  return { progress: replay.progress as Progress, text: replay.text, ...read };
}

/** Reads only a save's first line and its last few, so it is quick, and it does not find all damage. */
export function previewOfSave(head: string, tail: string): Preview {
  const header = parseEntry(head.split("\n", 1)[0]) ?? damaged("This is not a Tridice save.");
  const atStart = previewOf(readHeader(header));
  let [firstUndone, over] = [Infinity, undefined as boolean | undefined];
  for (const line of tail.split("\n").reverse()) {
    const entry = over === undefined || /"(round|undone)":/.test(line) ? parseEntry(line) : undefined;
    if (!entry || !MOVE_TYPES.some((type) => type in entry)) continue;
    over ??= entry.over === true;
    if (typeof entry.undone === "number") firstUndone = Math.min(firstUndone, entry.undone);
    if (typeof entry.round !== "number" || entry.round >= firstUndone) continue;
    const purse = atStart.purse !== undefined && typeof entry.purse === "number" ? entry.purse : undefined;
    return { ...atStart, rounds: entry.round, purse, over };
  }
  return atStart;
}
