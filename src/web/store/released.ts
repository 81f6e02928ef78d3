/** Games that version 0.1 kept whole in local storage, under `game:TIME-RANDOM`. */
import { readStored, storedKeys } from "../storage.js";

const PREFIX = "game:";

export function releasedIds(): string[] {
  return storedKeys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

export function releasedKey(id: string): string {
  return PREFIX + id;
}

export function releasedSave(id: string): string | undefined {
  return readStored(releasedKey(id));
}
