import type { Progress } from "../Progress.js";
import type { SavedGame } from "./loadSave.js";
import { SaveText } from "./SaveText.js";
import { headerEntry } from "./writeEntries.js";

/** A game that has its seats and dice, with the header of its save. */
export function withHeader(progress: Progress): SavedGame {
  const text = new SaveText();
  text.add(headerEntry(progress, new Date()));
  return { progress, text };
}
