import { printable } from "../../support/printable.js";
import { checkVersion, damaged, parseEntry, readHeader } from "./readEntries.js";

/** Enough about a save to list it. */
export interface Glance {
  readonly game: string;
  readonly currency: string;
  /** The person and the computer, in a duel. */
  readonly players?: readonly [string, string];
  readonly rounds: number;
  readonly purse: number;
  readonly over: boolean;
}

/** Reads only a save's first line and its last few, so it is quick, and it does not find all damage. */
export function glanceAt(head: string, tail: string): Glance {
  const header = parseEntry(head.split("\n", 1)[0]) ?? damaged("This is not a Tridice save.");
  checkVersion(header);
  const play = readHeader(header);
  const lastLine = tail.split("\n").findLast((line) => line.includes('"round":') && parseEntry(line));
  const last = parseEntry(lastLine ?? "");
  const settled = typeof last?.round === "number" && typeof last.purse === "number" ? last : undefined;
  return {
    game: printable(play.game.rules.name),
    currency: play.game.rules.currency,
    players: play.kind === "duel" ? [play.game.getLabel("human"), play.game.getLabel("computer")] : undefined,
    rounds: Number(settled?.round ?? 0),
    purse: Number(settled?.purse ?? play.startingPurses.human),
    over: settled?.over === true,
  };
}
