import { TridiceError } from "../../support/errors.js";
import { grouped, printable, quote } from "../../support/text.js";
import type { Progress, Step } from "../Progress.js";
import { damaged, type Entry, MOVE_KEYS, parseEntry, readDice, readHeader, readMove } from "./readEntries.js";
import { SaveText } from "./SaveText.js";
import { MAX_SAVE_BYTES, resultEntry } from "./writeEntries.js";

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
