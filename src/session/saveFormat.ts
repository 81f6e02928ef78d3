import type { Wager } from "../games/table/wagers.js";
import { rulesToData } from "../rulesFile/RulesFile.js";
import { checksumOf } from "../support/checksum.js";
import type { SavedGame } from "./loadSave.js";
import type { Move, Progress, Round, Step } from "./Progress.js";

/**
 * The text of a save, a line to an entry. Each line ends with a check that depends on it and on
 * all the lines before it, so that a changed, lost or repeated line is noticed.
 */
export class SaveText {
  readonly lines: string[] = [];
  /** That of the last line. */
  check = "";

  /** Gives the line that it has added. */
  add(entry: object): string {
    const json = JSON.stringify(entry);
    this.check = checksumOf(this.check + json);
    const line = `${json.slice(0, -1)},"check":"${this.check}"}\n`;
    this.lines.push(line);
    return line;
  }

  toString(): string {
    return this.lines.join("");
  }

  /** Whether both are of one game. No two games have the same header. */
  isSameGameAs(other: SaveText): boolean {
    return this.lines[0] === other.lines[0];
  }

  /** Whether this holds all that `other` does, as a later copy of the same save would. */
  continues(other: SaveText): boolean {
    return other.lines.every((line, at) => line === this.lines[at]);
  }
}

export const FORMAT = "tridice-save";

/** The versions differ only in how they list seats: 1 as `human` and `computer`, 2 as lists. */
export const [VERSION_FOR_ONE, VERSION_FOR_SEVERAL] = [1, 2];

/** Over a million rounds for one person at a table, or half a million turns of a duel. */
export const MAX_SAVE_BYTES = 200_000_000;

function bySide<Value>([human, computer]: readonly Value[]): object {
  return { human, computer };
}

export function headerEntry(progress: Progress, started: Date): object {
  const { game, together } = progress;
  const [names, purses] = [game.seats().map(({ name }) => name), game.seats().map(({ purse }) => purse)];
  return {
    format: FORMAT,
    version: together ? VERSION_FOR_SEVERAL : VERSION_FOR_ONE,
    started: started.toISOString(),
    // Tells apart two games that begin alike in the same moment.
    id: Math.random().toString(36).slice(2),
    rules: rulesToData(game.rules),
    ...(together
      ? { players: names, purses }
      : { names: names.length > 1 ? bySide(names) : undefined, purses: bySide(purses) }),
    dice: progress.dice(),
  };
}

function pairsOf(bets: readonly Wager[]): unknown[] {
  return bets.map(({ spot, stake }) => [spot, stake]);
}

function moveEntry(move: Move): object {
  switch (move.type) {
    case "stake":
      return { stake: move.stake };
    case "bets":
      return { bets: pairsOf(move.bets) };
    case "lay":
      return { lay: pairsOf(move.bets), seat: move.seat };
    case "close":
      return { close: true };
    case "join":
      return { join: move.name, amount: move.amount };
    case "leave":
      return { leave: move.seat };
    case "toss":
      return { toss: move.face };
    case "throw":
      return { throw: move.dice.faces };
    case "choice":
      return { choice: move.choice };
    case "undo":
      return { undo: true };
  }
}

/** The round that an `undo` took back, if its throw had settled one. */
export function undoneRound({ undone }: Step): Round | undefined {
  return undone?.find(({ round }) => round)?.round;
}

/** What a line says came of its move. Loading works it out again, and compares. */
export function resultEntry(step: Step, together: boolean): Readonly<Record<string, unknown>> {
  if (!step.round) return { undone: undoneRound(step)?.round };
  const { round, results } = step.round;
  if (together)
    return { round, nets: results.map(({ net }) => net), purses: results.map(({ purse }) => purse) };
  return { round, net: results[0].net, purse: results[0].purse, computerPurse: results.at(1)?.purse };
}

/** The step that has just been taken. A move and its result share a line, so no cut can part them. */
export function stepEntry(step: Step, progress: Progress): object {
  const over = step.round !== undefined && progress.awaiting().type === "over";
  return { ...moveEntry(step.move), ...resultEntry(step, progress.together), over: over || undefined };
}

/** A game that has its seats and dice, with the header of its save. */
export function withHeader(progress: Progress): SavedGame {
  const text = new SaveText();
  text.add(headerEntry(progress, new Date()));
  return { progress, text };
}
