import { parseFace } from "../../dice/faces.js";
import { plainText } from "../../money/parseMoney.js";
import { listOf } from "../../support/phrases.js";
import { quote } from "../../support/printable.js";
import { suggest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import { type Bet, checkTable, type TableRules } from "./rules.js";
import { labelOf, type Spot, spotsOfBet } from "./spots.js";

/** A bet as far as it was typed. What is missing can be asked for. */
export interface TypedBet {
  readonly bet: Bet;
  readonly spot?: Spot;
  /** Not yet read, as `all` depends on the purse. */
  readonly amount?: string;
}

type Words = readonly string[];

export const BETWEEN_BETS: Words = [",", ";", "&", "+", "and"];

/** A comma between digits stays in its number, and a dash that joins two words parts them. */
function wordsAndColonsOf(text: string): string[] {
  return plainText(text)
    .replace(/(?<!\d),|,(?!\d)|[;&+=:]/g, " $& ")
    .split(/[\s_]+|(?<=[\p{L}\p{N}])[-–](?=[\p{L}\p{N}])/u)
    .filter((word) => word !== "");
}

export function wordsOf(text: string): string[] {
  return wordsAndColonsOf(text).filter((word) => word !== ":");
}

/** Keeps the colon of a spot's name, so that `triple:6` is never taken for a bet called `triple-6`. */
function wordsOfLine(rules: TableRules, line: string): string[] {
  const withSpots = rules.bets.filter((bet) => facesToChoose(bet) > 0).map((bet) => wordsOf(bet.name).at(-1));
  return wordsAndColonsOf(line).filter(
    (word, at, words) => word !== ":" || (withSpots.includes(words[at - 1]) && /^\d$/.test(words[at + 1])),
  );
}

function refuse(message: string): never {
  throw new TridiceError("bad-bet", message);
}

/** The bet whose name, label or menu number the words begin with, and how many words that took. */
function matchBet(rules: TableRules, words: Words): { bet: Bet; length: number } | undefined {
  const matchesBy = (nameOf: (bet: Bet) => string): { bet: Bet; length: number }[] =>
    rules.bets.flatMap((bet) => {
      const name = wordsOf(nameOf(bet));
      return name.length > 0 && name.every((word, at) => words[at] === word)
        ? [{ bet, length: name.length }]
        : [];
    });
  const numbered = /^\d+$/.test(words[0] ?? "") ? rules.bets[Number(words[0]) - 1] : undefined;
  const exact = [...matchesBy((bet) => bet.name), ...(numbered ? [{ bet: numbered, length: 1 }] : [])];
  const labelled = matchesBy(labelOf);
  const longest = Math.max(...[...exact, ...labelled].map(({ length }) => length));
  const named = exact.find(({ length }) => length === longest);
  const alike = labelled.filter(({ length }) => length === longest);
  if (!named && alike.length > 1) {
    const names = alike.map(({ bet }) => quote(bet.name));
    refuse(`${quote(labelOf(alike[0].bet))} is the label of several bets. Say ${listOf(names, "or")}.`);
  }
  return named ?? alike[0];
}

function unknownBet(rules: TableRules, words: Words): never {
  const name = words.filter((word) => /^\p{L}/u.test(word) && word !== "on").join(" ");
  if (name === "") {
    const typed = quote(words.join(" "));
    refuse(`${typed} names no bet. Give a bet's name, or its number from 1 to ${rules.bets.length}.`);
  }
  const known = rules.bets.map((bet) => bet.name);
  return refuse(`There is no bet called ${quote(name)}. ${suggest(name, known)}`);
}

/** How many faces a player chooses for a bet. */
export function facesToChoose(bet: Bet): number {
  return spotsOfBet(bet)[0].faces.length;
}

/** The spot of `bet` for the faces typed, in any order. */
export function parseSpotFaces(bet: Bet, text: string): Spot {
  const words = wordsOf(text.replaceAll(",", " ")).filter((word) => !BETWEEN_BETS.includes(word));
  const faces = words.map(parseFace).sort();
  const spot = spotsOfBet(bet).find((candidate) => String(candidate.faces) === String(faces));
  const needed = facesToChoose(bet) === 1 ? "one face, such as 3" : "two different faces, such as 2 5";
  return spot ?? refuse(`${labelOf(bet)} needs ${needed}.`);
}

function endOfBet(words: Words, from: number): number {
  const end = words.findIndex((word, at) => at >= from && BETWEEN_BETS.includes(word));
  return end < 0 ? words.length : end;
}

/** How many words an amount that comes first takes, as in `$5 on single 3` or `5 big`. */
function leadingAmount(rules: TableRules, words: Words): number {
  const named = matchBet(rules, words);
  if (named && !(named.length === 1 && /\d/.test(words[0]))) return 0;
  const clause = words.slice(0, endOfBet(words, 0));
  if (clause.includes("on")) return clause.indexOf("on");
  const nameAt = clause.findIndex((word, at) => /\p{L}/u.test(word) && matchBet(rules, words.slice(at)));
  return /\d|^(all|max)$/.test(clause.slice(0, Math.max(0, nameAt)).join(" ")) ? nameAt : 0;
}

/** Reads one bet from the front of `words`, and takes its words off. */
function takeBet(rules: TableRules, words: string[]): TypedBet {
  const before = words.splice(0, leadingAmount(rules, words));
  if (before.length > 0 && words[0] === "on") words.shift();
  const { bet, length } = matchBet(rules, words) ?? unknownBet(rules, words.slice(0, endOfBet(words, 0)));
  const rest = words
    .splice(0, endOfBet(words, length))
    .slice(length)
    .filter((word) => word !== ":");

  const equalsAt = rest.includes("=") ? rest.indexOf("=") : Infinity;
  const faces = rest.splice(0, Math.min(facesToChoose(bet), equalsAt));
  const after = rest[0] === "=" || rest[0] === "for" ? rest.slice(1) : rest;
  if (before.length > 0 && after.length > 0) refuse(`${labelOf(bet)} has two amounts. Give one.`);
  if (after.some((word, at) => at > 0 && /^\p{L}/u.test(word) && matchBet(rules, after.slice(at)))) {
    refuse("Put a comma between one bet and the next.");
  }
  if (facesToChoose(bet) === 0 && /^[1-6] \d{1,2}$/.test(after.join(" ")))
    refuse(`${labelOf(bet)} takes no face, only an amount.`);
  const chosen = faces.length > 0 || facesToChoose(bet) === 0;
  return {
    bet,
    spot: chosen ? parseSpotFaces(bet, faces.join(" ")) : undefined,
    amount: [...before, ...after].join(" ") || undefined,
  };
}

/** After another bet, as in `big, 5` or `big 2, 50`, this is a slip rather than a menu number. */
function isBareNumber(words: Words): boolean {
  return /^\d+$/.test(words[0]) && endOfBet(words, 0) === 1;
}

function strayNumber(number: string): string {
  return `${quote(number)} stands alone. Keep each amount beside its bet, with only a space between.`;
}

/** Reads a line such as `single 3 5`, `$5 on single 3`, `single:3=5` or `big 10, field 2.50`. */
export function parseBets(rules: TableRules, line: string): TypedBet[] {
  const words = wordsOfLine(checkTable(rules), line);
  const bets: TypedBet[] = [];
  while (words.length > 0) {
    if (BETWEEN_BETS.includes(words[0])) words.shift();
    else if (bets.length > 0 && isBareNumber(words)) refuse(strayNumber(words[0]));
    else bets.push(takeBet(rules, words));
  }
  return bets.length > 0 ? bets : refuse("There is no bet. Name one, and an amount.");
}
