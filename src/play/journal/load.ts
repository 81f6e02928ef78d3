import { grouped } from "../../support/phrases.js";
import { printable } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";
import { DiceSupply } from "../DiceSupply.js";
import type { Round } from "../moves.js";
import type { Replayed } from "../Session.js";
import { MAX_SAVE_BYTES, resultEntry } from "./entries.js";
import {
  checkVersion,
  damaged,
  type Entry,
  parseEntry,
  readDice,
  readHeader,
  readMove,
} from "./readEntries.js";
import { Sealer } from "./Sealer.js";

export interface Loaded extends Replayed {
  /** How many of the bytes are whole lines. Any after them are a torn line. */
  readonly wholeBytes: number;
  /** Says that a torn last line was dropped. */
  readonly notice?: string;
}

const NEWLINE = 0x0a;

/** A header with the largest rule set is far shorter. */
const LONGEST_LINE = 2_000_000;

export function checkSaveSize(bytes: number, fileName: string): void {
  if (bytes <= MAX_SAVE_BYTES) return;
  const limit = grouped(MAX_SAVE_BYTES);
  throw new TridiceError("bad-save", `${printable(fileName)}: A save has at most ${limit} bytes.`);
}

function checkResult(entry: Entry, round: Round | undefined): void {
  if (!round) {
    if ("purse" in entry) damaged("This line ends a round, but the dice leave it open.");
    return;
  }
  for (const [key, value] of Object.entries(resultEntry(round))) {
    if (entry[key] === value) continue;
    const recorded = typeof entry[key] === "number" ? entry[key] : "missing";
    damaged(`The ${key} is ${recorded} here, but the recorded dice lead to ${value}.`);
  }
}

function checkSeal(sealer: Sealer, { check, ...entry }: Entry): void {
  let json = "";
  try {
    json = JSON.stringify(entry);
  } catch {
    damaged("This line is nested too deeply.");
  }
  if (sealer.seal(json) !== check)
    damaged("The check fails: this line was changed, or one before it is missing.");
}

/** Plays a journal's lines through the live rules, a line at a time. */
class Replay {
  readonly play: Replayed["play"];
  readonly sealer = new Sealer("");
  dice: DiceSupply;

  constructor(header: Entry) {
    checkVersion(header);
    this.play = readHeader(header);
    this.dice = new DiceSupply(readDice(header.dice));
    checkSeal(this.sealer, header);
  }

  take(entry: Entry): void {
    if ("dice" in entry) {
      this.dice = new DiceSupply(readDice(entry.dice));
    } else {
      const move = readMove(entry);
      checkResult(entry, this.play.apply(move).round);
      this.dice.count(move);
    }
    checkSeal(this.sealer, entry);
  }
}

/** Replays a save. A torn last line is dropped, and any other damage is refused with its line and cause. */
export function loadJournal(bytes: Uint8Array, fileName: string): Loaded {
  checkSaveSize(bytes.length, fileName);
  const file = printable(fileName);
  const decoder = new TextDecoder();
  let replay: Replay | undefined;
  let [start, line] = [0, 1];
  try {
    for (; start < bytes.length; line++) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline < 0 ? bytes.length : newline + 1;
      if (end - start > LONGEST_LINE) damaged("This line is too long to be part of a save.");
      const text = decoder.decode(bytes.subarray(start, end));
      const entry = parseEntry(text);
      // Only a line that lacks its line end can have been cut short.
      if (!entry && newline < 0 && replay) break;
      if (entry && replay) replay.take(entry);
      else if (entry) replay = new Replay(entry);
      else if (text.trim() !== "")
        damaged(replay ? "This line is not whole JSON." : "This is not a Tridice save.");
      start = end;
    }
    if (!replay) damaged("The file is empty, so it holds no game.");
  } catch (error) {
    if (error instanceof TridiceError) damaged(`${file}:${line}: ${error.message}`);
    throw error;
  }
  const notice = `${file}:${line}: The last line was cut short and is dropped. All before it is whole.`;
  return {
    play: replay.play,
    dice: replay.dice.setting(),
    check: replay.sealer.check,
    wholeBytes: start,
    notice: start < bytes.length ? notice : undefined,
  };
}

/** What has to follow the whole lines before more can be added: a line end, if the last lacks its own. */
export function missingLineEnd(bytes: Uint8Array, { wholeBytes }: Loaded): string {
  return bytes[wholeBytes - 1] === NEWLINE ? "" : "\n";
}
