import type { RuleSet } from "../games/RuleSet.js";
import { formatMoney, formatNet } from "../money/amounts.js";
import { sumOfDollars } from "../money/cents.js";
import { counted } from "../support/text.js";
import { damaged, type Entry, parseEntry, readHeader } from "./loadSave.js";
import { labelsOf, namesText } from "./names.js";
import type { Progress } from "./Progress.js";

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

/** A game in a few words, for lists. It is stored beside the save, so that a list need not replay any. */
export interface Description {
  readonly game: string;
  /** Missing if the game is damaged. */
  readonly kind?: RuleSet["kind"];
  /** "Ann against Hal". Empty for someone alone at a table. */
  readonly players: string;
  /** "12 turns, purse $90" */
  readonly state: string;
  /** "Ann won" or "A turn is open", where there is such a thing to say. */
  readonly status: string;
  readonly isOver: boolean;
  /** Whether it is for several people. */
  readonly isShared?: boolean;
}

function moneyText({ game, together }: Progress): string {
  const { currency } = game.rules;
  if (!together) return `purse ${formatMoney(game.seats()[0].purse, currency)}`;
  const nets = game.seats().map(({ purse, brought }) => sumOfDollars([purse, -brought]));
  const best = Math.max(...nets);
  const leader = nets.indexOf(best);
  if (leader !== nets.lastIndexOf(best)) return "level at the top";
  return `${game.labelOf(leader)} best at ${formatNet(best, currency)}`;
}

function statusText(progress: Progress): string {
  const { game } = progress;
  const seats = game.seats();
  const { type } = progress.awaiting();
  if (game.rules.kind === "table") {
    if (type === "over") return "The house won";
    return seats.some(({ bets }) => bets.length > 0) ? "Bets are down" : "";
  }
  if (type === "over") return `${game.labelOf(seats[0].purse > seats[1].purse ? 0 : 1)} won`;
  return type === "stake" ? "" : "A turn is open";
}

/** It is written with every move, so it looks at the seats and never at the rounds gone by. */
export function describe(progress: Progress): Description {
  const { game, rounds } = progress;
  return {
    game: game.rules.name,
    kind: game.rules.kind,
    players: namesText(labelsOf(game), game.roundName),
    state: `${counted(rounds.length, game.roundName)}, ${moneyText(progress)}`,
    status: statusText(progress),
    isOver: progress.awaiting().type === "over",
    isShared: progress.together,
  };
}

/** "Duel: Ann against Hal" */
export function titleOf({ game, players }: Description): string {
  return players === "" ? game : `${game}: ${players}`;
}
