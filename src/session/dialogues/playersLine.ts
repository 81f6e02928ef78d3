/** Finds whose bets are whose in a line such as `Ann: big 10, field 2; bob small 5`. */
import { foldedName } from "../../dice/faces.js";
import type { Seat } from "../../games/Game.js";
import { nameKey } from "../../games/names.js";
import { readsAsBet } from "../../games/table/parseBets.js";
import type { TableRules } from "../../games/table/rules.js";
import { TridiceError } from "../../support/errors.js";
import { nearest, printable, quote } from "../../support/text.js";
import { LONGEST_PLAYER_NAME } from "../names.js";
import { exampleBets } from "./Dialogue.js";

/** What follows one player's name, up to the next name. */
export interface PlayersPart {
  readonly seat: number;
  readonly text: string;
}

/** The commands that only a table with several players has. */
export const TABLE_COMMANDS: readonly string[] = ["again", "throw", "join", "leave", "bets"];

/** What may stand between bets, and so also before the next name. The comma of `2,50` does not. */
const SEPARATOR = /[;；&+\n]|(?<!\d)[,，]|[,，](?!\d)|\sand\s/i;

/** The seat of a typed name, or -1. Accents may be left off, where only one player then fits. */
export function seatNamed(seats: readonly Seat[], typed: string): number {
  const key = nameKey(typed);
  const exact = seats.findIndex(({ name }) => nameKey(name) === key);
  if (exact >= 0) return exact;
  const alike = seats.filter(({ name }) => foldedName(name) === foldedName(key));
  return alike.length === 1 ? seats.indexOf(alike[0]) : -1;
}

/** The seat with the longest name that `text` starts with, and what follows that name. */
function nameAtStart(seats: readonly Seat[], text: string): PlayersPart | undefined {
  const start = /^\s*[^,;:：]*/.exec(text.slice(0, 4 * LONGEST_PLAYER_NAME))?.[0] ?? "";
  const mostWords = Math.max(...seats.map(({ name }) => name.split(/[\s-]/).length));
  const wordEnds = [...start.matchAll(/(?<=\S)(?=\s|$)/g)].slice(0, mostWords);
  for (const { index } of wordEnds.reverse()) {
    const seat = seatNamed(seats, text.slice(0, index));
    if (seat >= 0) return { seat, text: text.slice(index).replace(/^\s*[:：]/, "") };
  }
  return undefined;
}

function presentNames(seats: readonly Seat[]): string[] {
  return seats.filter(({ present }) => present).map(({ name }) => printable(name));
}

export function refuseStranger(seats: readonly Seat[], name: string): never {
  const names = presentNames(seats);
  const near = nearest(name, names);
  const wayOut = near
    ? `Did you mean ${quote(near)}?`
    : `"standings" lists the players, and "join" seats a new one.`;
  throw new TridiceError("bad-option", `Nobody here is called ${quote(name)}. ${wayOut}`);
}

/** The words at the start of `text` that come before any bet, which were meant as a name. */
function intendedName(rules: TableRules, text: string): string {
  const words = text
    .trim()
    .split(/[\s:：]+/)
    .slice(0, 8);
  const betAt = words.findIndex((word) => /^(clear|again)$/i.test(word) || readsAsBet(rules, word));
  return words.slice(0, betAt < 0 ? 1 : betAt).join(" ");
}

function refuseUnnamed(rules: TableRules, seats: readonly Seat[], line: string): never {
  const name = intendedName(rules, line);
  const command = nearest(name, presentNames(seats))
    ? undefined
    : nearest(name.replace(/^roll$/i, "throw"), TABLE_COMMANDS);
  if (command)
    throw new TridiceError("bad-option", `${quote(name)} is not understood. Did you mean ${quote(command)}?`);
  if (name !== "") refuseStranger(seats, name);
  const order = /^\s*(clear|again)\b/i.exec(line)?.[1];
  const example = `${presentNames(seats)[0] ?? "Ann"} ${order ?? exampleBets(rules)[0]}`;
  throw new TridiceError("bad-bet", `Whose bets? Start with a player's name, as in "${example}".`);
}

/** After a comma, an unknown word that a bet follows is a name, as is one that is nearly a player's. */
function checkNoStranger(rules: TableRules, seats: readonly Seat[], piece: string): void {
  const name = intendedName(rules, piece);
  if (name === "" || readsAsBet(rules, piece)) return;
  const rest = piece
    .trim()
    .slice(name.length)
    .replace(/^[\s:：]+/, "");
  if ((/\p{L}/u.test(rest) && readsAsBet(rules, rest)) || nearest(name, presentNames(seats)))
    refuseStranger(seats, name);
}

export function splitByPlayer(rules: TableRules, seats: readonly Seat[], line: string): PlayersPart[] {
  const parts: { seat: number; text: string }[] = [];
  let [rest, separator] = [line, ""];
  while (rest.trim() !== "") {
    const named = nameAtStart(seats, rest);
    if (named) parts.push({ seat: named.seat, text: "" });
    const current = parts.at(-1) ?? refuseUnnamed(rules, seats, line);
    const text = named?.text ?? rest;
    const next = SEPARATOR.exec(text);
    const piece = text.slice(0, next?.index);
    if (!named) checkNoStranger(rules, seats, piece);
    current.text += named ? piece : separator + piece;
    separator = next?.[0].replace("\n", ";") ?? "";
    rest = text.slice(piece.length + separator.length);
  }
  return parts;
}
