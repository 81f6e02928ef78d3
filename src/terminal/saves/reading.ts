import { statSync } from "node:fs";
import { checkSaveSize, type LoadedSave, loadSave, NEWLINE } from "../../session/saveFormat/loadSave.js";
import { type Preview, previewOfSave } from "../../session/saveFormat/preview.js";
import { MAX_SAVE_BYTES } from "../../session/saveFormat/writeEntries.js";
import { TridiceError } from "../../support/errors.js";
import { readUpTo } from "../files.js";
import type { SaveEntry } from "./folder.js";
import { SaveFile } from "./SaveFile.js";

/** Enough for the largest header, and for the lines of the longest round. */
const PREVIEW_BYTES = 1_000_000;

function bytesOf(path: string): Buffer {
  checkSaveSize(statSync(path).size, path);
  return readUpTo(path, MAX_SAVE_BYTES, "bad-save");
}

/** Replays a save without claiming or changing it. A torn last line is reported on stderr. */
export function readSave(path: string): LoadedSave {
  const loaded = loadSave(bytesOf(path), path);
  if (loaded.notice) process.stderr.write(`${loaded.notice}\n`);
  return loaded;
}

export interface Reopened {
  readonly loaded: LoadedSave;
  readonly file: SaveFile;
}

/** Claims a save, replays it, and makes it ready for more. A refused save is left as it was. */
export function reopenSave(path: string): Reopened {
  const file = SaveFile.claim(path);
  try {
    const bytes = bytesOf(path);
    const loaded = loadSave(bytes, path);
    file.keepOnly(loaded.wholeBytes, bytes[loaded.wholeBytes - 1] === NEWLINE ? "" : "\n");
    return { loaded, file };
  } catch (error) {
    file.close();
    throw error;
  }
}

export interface PreviewedSave extends SaveEntry {
  /** `undefined` if the save cannot be read. */
  readonly preview: Preview | undefined;
}

export function withPreview(entry: SaveEntry): PreviewedSave {
  const { path, size } = entry;
  const textFrom = (start: number): string =>
    new TextDecoder().decode(readUpTo(path, PREVIEW_BYTES, "bad-save", start));
  try {
    const head = textFrom(0);
    return {
      ...entry,
      preview: previewOfSave(head, size > PREVIEW_BYTES ? textFrom(size - PREVIEW_BYTES) : head),
    };
  } catch (error) {
    if (error instanceof TridiceError) return { ...entry, preview: undefined };
    throw error;
  }
}

/** The latest save that is not known to be finished. A damaged one counts, so that it gets reported. */
export function latestUnfinished(saves: readonly SaveEntry[]): PreviewedSave | undefined {
  for (const entry of saves) {
    const save = withPreview(entry);
    if (!save.preview?.over) return save;
  }
  return undefined;
}
