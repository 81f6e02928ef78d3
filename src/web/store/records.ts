import { describe } from "../../session/description.js";
import type { SavedGame } from "../../session/loadSave.js";
import { checksumOf } from "../../support/checksum.js";
import type { GameRecord } from "./database.js";

/** Short enough for an address, with no character that one would escape. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

function identityOf({ text }: SavedGame): string {
  return checksumOf(text.lines[0]);
}

/** The record of a game that is new to the store. It is dated by when it began. */
export function recordOf(id: string, saved: SavedGame): GameRecord {
  const { lines, check } = saved.text;
  return {
    id,
    identity: identityOf(saved),
    lines: lines.length,
    check,
    played: Date.parse(JSON.parse(lines[0]).started) || Date.now(),
    description: describe(saved.progress),
    preferences: {},
  };
}
