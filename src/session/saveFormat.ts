/** Writing a save: a header, and then a line for each move. `loadSave.ts` reads one back. */
import { rulesToData } from "../rulesFile/RulesFile.js";
import { checksumOf } from "../support/checksum.js";
import { declarationOf, moveToSave, type Unchecked } from "./moves.js";
import type { PastStep, Progress, Round } from "./Progress.js";

export const FORMAT = "tridice-save";

/** A hosted evening keeps the saves of all its tables in one file, of a format of its own. */
export const EVENING_FORMAT = "tridice-evening";

export function isEveningSave(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 40)).includes(`"${EVENING_FORMAT}"`);
}

/**
 * A save has the lowest version that can hold it, so that an older Tridice opens as many saves as it can.
 * Version 2 lists any number of seats, and version 3 adds bankers and the moves that handle money.
 */
export const VERSIONS = { onePerson: 1, several: 2, latest: 3 } as const;

/** Over a million rounds for one person at a table, or half a million turns of a duel. */
export const MAX_SAVE_BYTES = 200_000_000;

/** A game, and the text that saves it. */
export interface SavedGame {
  readonly progress: Progress;
  readonly text: SaveText;
}

/** What follows a line's own keys. */
export function lineEnding(check: string): string {
  return `,"check":"${check}"}`;
}

/**
 * The text of a save, a line to an entry. Each line ends with a check that depends on it and on
 * all the lines before it, so that a changed, lost or repeated line is noticed.
 */
export class SaveText {
  // Kept apart, so that lines that say the same can share one string.
  readonly #entries: string[] = [];
  readonly #checks: number[] = [];
  #check = "";
  #version = 0;

  /** How many lines there are. */
  get length(): number {
    return this.#entries.length;
  }

  /** The check of the last line. */
  get check(): string {
    return this.#check;
  }

  /** The format version of the header, or of the last line that raised it. */
  get version(): number {
    return this.#version;
  }

  get header(): string {
    return this.#line(0);
  }

  /** Adds a line. A caller that has the entry's JSON already may hand it in. */
  add(entry: Unchecked, json = JSON.stringify(entry)): void {
    this.#check = checksumOf(this.#check + json);
    this.#entries.push(json);
    this.#checks.push(Number.parseInt(this.#check, 16) | 0);
    if (typeof entry.version === "number") this.#version = entry.version;
  }

  /** Gives a function that removes all the lines that are added from now on. */
  mark(): () => void {
    const { length, check, version } = this;
    return () => {
      [this.#entries.length, this.#checks.length] = [length, length];
      [this.#check, this.#version] = [check, version];
    };
  }

  /** The text that follows the first `lineCount` lines. */
  from(lineCount: number): string {
    return Array.from({ length: this.length - lineCount }, (_, at) => this.#line(lineCount + at)).join("");
  }

  toString(): string {
    return this.from(0);
  }

  /** Whether both are of one game. No two games have the same header. */
  isSameGameAs(other: SaveText): boolean {
    return this.#entries[0] === other.#entries[0];
  }

  /** Whether this holds all that `other` does, as a later copy of the same save would. */
  continues(other: SaveText): boolean {
    return other.#entries.every((entry, at) => entry === this.#entries[at]);
  }

  #line(at: number): string {
    const check = (this.#checks[at] >>> 0).toString(16).padStart(8, "0");
    return `${this.#entries[at].slice(0, -1)}${lineEnding(check)}\n`;
  }
}

function bySide<Value>([human, computer]: readonly Value[]): object {
  return { human, computer };
}

/** The version of a new save, and its seats in the form that this version has. */
function seatsEntry({ game, together }: Progress): Unchecked & { version: number } {
  const [names, purses] = [game.seats().map(({ name }) => name), game.seats().map(({ purse }) => purse)];
  if (!together)
    return {
      version: VERSIONS.onePerson,
      names: names.length > 1 ? bySide(names) : undefined,
      purses: bySide(purses),
    };
  const banker = game.banker();
  const version = banker === undefined && names.length > 0 ? VERSIONS.several : VERSIONS.latest;
  return { version, players: names, purses, banker };
}

/** A game that has its seats and dice, with the header of its save. */
export function withHeader(progress: Progress): SavedGame {
  const { version, ...seats } = seatsEntry(progress);
  const text = new SaveText();
  text.add({
    format: FORMAT,
    version,
    started: new Date().toISOString(),
    // Tells apart two games that begin alike in the same moment.
    id: Math.random().toString(36).slice(2),
    rules: rulesToData(progress.game.rules),
    ...seats,
    dice: progress.dice(),
  });
  return { progress, text };
}

/** The lowest format version that can hold a step. Before version 3, only `undo` could follow the end of a game. */
export function versionFor({ move, awaited }: PastStep): number {
  return awaited.type === "over" && move.type !== "undo" ? VERSIONS.latest : declarationOf(move).since;
}

/** The round that an `undo` took back, if its throw had settled one. */
export function undoneRound({ undone }: PastStep): Round | undefined {
  return undone?.find(({ round }) => round)?.round;
}

/** What a line says came of its move. Loading works it out again, and compares. */
export function resultEntry(
  step: PastStep,
  together: boolean,
): Readonly<Record<string, number | number[] | undefined>> {
  if (!step.round) return { undone: undoneRound(step)?.round };
  const { round, results } = step.round;
  if (together)
    return { round, nets: results.map(({ net }) => net), purses: results.map(({ purse }) => purse) };
  return { round, net: results[0].net, purse: results[0].purse, computerPurse: results.at(1)?.purse };
}

/** Adds the step that has just been taken. A move and its result share a line, so no cut can part them. */
export function saveStep({ progress, text }: SavedGame, step: PastStep): void {
  const version = versionFor(step);
  if (version > text.version) text.add({ version });
  const over = progress.awaiting().type === "over" || undefined;
  text.add({ ...moveToSave(step.move), ...resultEntry(step, progress.together), over });
}
