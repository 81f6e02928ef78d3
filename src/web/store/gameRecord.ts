/** What is stored beside each save, so that games can be listed without replaying them. */
import { type Description, describeGame } from "../../session/description.js";
import type { SavedGame } from "../../session/saveFormat.js";
import { checksumOf } from "../../support/checksum.js";
import type { Preferences } from "../play/game.js";

/** The start of the key of a game that is in local storage, and not yet in IndexedDB. */
export const LOCAL_GAME_KEY = "game:";

/** Where a save ends: how many lines it has, and the check of the last one. */
export interface SaveEnd {
  readonly lines: number;
  readonly check: string;
}

export const NOTHING_STORED: SaveEnd = { lines: 0, check: "" };

export interface GameRecord extends SaveEnd {
  readonly id: string;
  /** The checksum of the save's header, which all copies of one game share. */
  readonly identity: string;
  /** When it was last played or imported, in milliseconds. */
  readonly played: number;
  /** When it came into this browser, if that is known. Copies of one game are numbered in this order. */
  readonly added?: number;
  /** The name of the file that it came from, until it is played here. */
  readonly importedFrom?: string;
  readonly description: Description;
  readonly preferences: Preferences;
}

/** The record of a game that is new to the store. */
export function recordOf(id: string, saved: SavedGame): GameRecord {
  const { length: lines, check, header } = saved.text;
  return {
    id,
    identity: checksumOf(header),
    lines,
    check,
    played: Date.now(),
    added: Date.now(),
    description: describeGame(saved.progress),
    preferences: {},
  };
}
