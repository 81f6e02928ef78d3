import { formatMoney } from "../../money/formatMoney.js";
import { counted, listOf } from "../../support/phrases.js";
import type { Progress } from "../Progress.js";
import { damaged, type Entry, parseEntry, readHeader } from "./readEntries.js";

/** Enough about a game to list it. */
export interface Preview {
  readonly game: string;
  readonly currency: string;
  readonly roundName: string;
  /** Safe to print. None for someone alone at a table. */
  readonly names: readonly string[];
  readonly rounds: number;
  /** Only in a game for one person. */
  readonly purse?: number;
  readonly over: boolean;
}

const MOST_NAMES_LISTED = 3;

export function previewOf(progress: Progress): Preview {
  const { game, together, rounds } = progress;
  const seats = game.seats();
  return {
    game: game.rules.name,
    currency: game.rules.currency,
    roundName: game.roundName,
    names: seats.flatMap(({ name }, seat) => (name === "" ? [] : [game.labelOf(seat)])),
    rounds: rounds.length,
    purse: together ? undefined : seats[0].purse,
    over: progress.awaiting().type === "over",
  };
}

function lastRoundIn(tail: string): Entry | undefined {
  let firstUndone = Infinity;
  for (const line of tail.split("\n").reverse()) {
    const entry = /"(round|undone)":/.test(line) ? parseEntry(line) : undefined;
    if (typeof entry?.undone === "number") firstUndone = Math.min(firstUndone, entry.undone);
    else if (typeof entry?.round === "number" && entry.round < firstUndone) return entry;
  }
  return undefined;
}

/** Reads only a save's first line and its last few, so it is quick, and it does not find all damage. */
export function previewOfSave(head: string, tail: string): Preview {
  const header = parseEntry(head.split("\n", 1)[0]) ?? damaged("This is not a Tridice save.");
  const atStart = previewOf(readHeader(header));
  const last = lastRoundIn(tail);
  if (!last) return atStart;
  const purse = typeof last.purse === "number" ? last.purse : undefined;
  return { ...atStart, rounds: Number(last.round), purse, over: last.over === true };
}

function namesText({ names, roundName }: Preview): string {
  if (roundName === "turn") return names.join(" against ");
  if (names.length <= MOST_NAMES_LISTED + 1) return listOf(names, "and");
  return listOf([...names.slice(0, MOST_NAMES_LISTED), `${names.length - MOST_NAMES_LISTED} others`], "and");
}

/** "Duel, Ann against Hal: 12 turns, purse $90" */
export function previewText(preview: Preview): string {
  const { game, roundName, rounds, purse, currency, over } = preview;
  const title = [game, namesText(preview)];
  const state = [
    counted(rounds, roundName),
    purse !== undefined && `purse ${formatMoney(purse, currency)}`,
    over && "finished",
  ];
  return [title, state].map((parts) => parts.filter(Boolean).join(", ")).join(": ");
}
