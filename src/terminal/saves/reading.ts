import { statSync } from "node:fs";
import { MAX_SAVE_BYTES } from "../../play/journal/entries.js";
import { type Glance, glanceAt } from "../../play/journal/glance.js";
import { checkSaveSize, type Loaded, loadJournal, missingLineEnd } from "../../play/journal/load.js";
import { TridiceError } from "../../support/TridiceError.js";
import { readUpTo } from "../files.js";
import type { SaveEntry } from "./folder.js";
import { SaveFile } from "./SaveFile.js";

/** Enough for the largest header, and for the lines of the longest round. */
const GLANCE_BYTES = 1_000_000;

function bytesOf(path: string): Buffer {
  checkSaveSize(statSync(path).size, path);
  return readUpTo(path, MAX_SAVE_BYTES, "bad-save");
}

/** Replays a save without claiming or changing it. */
export function readSave(path: string): Loaded {
  return loadJournal(bytesOf(path), path);
}

export interface Reopened {
  readonly loaded: Loaded;
  readonly file: SaveFile;
}

/** Claims a save, replays it, and makes it ready for more. A refused save is left as it was. */
export function reopenSave(path: string): Reopened {
  const file = SaveFile.claim(path);
  try {
    const bytes = bytesOf(path);
    const loaded = loadJournal(bytes, path);
    file.keepOnly(loaded.wholeBytes, missingLineEnd(bytes, loaded));
    return { loaded, file };
  } catch (error) {
    file.close();
    throw error;
  }
}

/** `undefined` if the save cannot be read. */
export function glanceAtSave({ path, size }: SaveEntry): Glance | undefined {
  const textFrom = (start: number): string =>
    new TextDecoder().decode(readUpTo(path, GLANCE_BYTES, "bad-save", start));
  try {
    const head = textFrom(0);
    return glanceAt(head, size > GLANCE_BYTES ? textFrom(size - GLANCE_BYTES) : head);
  } catch (error) {
    if (error instanceof TridiceError) return undefined;
    throw error;
  }
}

/** The latest save that is not known to be finished. A damaged one counts, so that it gets reported. */
export function latestUnfinished(saves: readonly SaveEntry[]): (SaveEntry & { glance?: Glance }) | undefined {
  for (const entry of saves) {
    const glance = glanceAtSave(entry);
    if (!glance?.over) return { ...entry, glance };
  }
  return undefined;
}
