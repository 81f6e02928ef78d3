import { formatMoney } from "../../money/amounts.js";
import { counted } from "../../support/text.js";
import { labelsOf, namesText } from "../names.js";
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

export function previewOf(progress: Progress): Preview {
  const { game, together, rounds } = progress;
  return {
    game: game.rules.name,
    currency: game.rules.currency,
    roundName: game.roundName,
    names: labelsOf(game),
    rounds: rounds.length,
    purse: together ? undefined : game.seats()[0].purse,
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

/** "Duel, Ann against Hal: 12 turns, purse $90" */
export function previewText({ game, names, roundName, rounds, purse, currency, over }: Preview): string {
  const title = [game, namesText(names, roundName)];
  const state = [
    counted(rounds, roundName),
    purse !== undefined && `purse ${formatMoney(purse, currency)}`,
    over && "finished",
  ];
  return [title, state].map((parts) => parts.filter(Boolean).join(", ")).join(": ");
}
