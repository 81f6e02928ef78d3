/** Says why the words of a bet have no reading, or more than one. */
import { faceNamedAt, nameOfFace } from "../../dice/faces.js";
import { parseMoney } from "../../money/parseMoney.js";
import { listOf } from "../../support/phrases.js";
import { quote } from "../../support/printable.js";
import { suggest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import { divisionsOf, isAmount, lineFor, type TypedBet } from "./readings.js";
import type { Bet, TableRules } from "./rules.js";
import {
  betsNamedAt,
  facesOf,
  facesToChoose,
  refuseFaces,
  spotsOnFaces,
  spotWithFaces,
} from "./spotNames.js";
import { labelOf, spotsOf } from "./spots.js";
import { asTyped, followsDash, textsOf, type Words } from "./words.js";

const MOST_OFFERS = 6;

export function refuse(message: string): never {
  throw new TridiceError("bad-bet", message);
}

/** `"total-10=5" for Total 10 or "single:5=10" for Single 5` */
function offered(rules: TableRules, readings: readonly TypedBet[]): string {
  const offers = readings.map((reading) => {
    const faces = reading.spot?.faces.map((face) => nameOfFace(face, rules.faces)) ?? [];
    return `${quote(lineFor(rules, reading))} for ${labelOf(reading.bet)} ${faces.join("-")}`.trimEnd();
  });
  return listOf([...new Set(offers)].slice(0, MOST_OFFERS), "or");
}

export function refuseToChoose(rules: TableRules, words: Words, readings: readonly TypedBet[]): never {
  const [label] = new Set(readings.map(({ bet }) => labelOf(bet)));
  if (
    readings.every(({ bet }) => labelOf(bet) === label && bet.label) &&
    readings[0].bet !== readings[1].bet
  ) {
    const names = readings.map(({ bet }) => quote(bet.name));
    refuse(`${quote(label)} is the label of several bets. Say ${listOf(names, "or")}.`);
  }
  return refuse(`${quote(asTyped(words))} could mean more than one bet. Say ${offered(rules, readings)}.`);
}

/** What numbers alone might stand for: a total, or faces. */
function guessesAt(rules: TableRules, words: Words): TypedBet[] {
  return divisionsOf(rules, words).flatMap(({ where, amount }) => {
    const faces = where.slice(1).every(followsDash) && facesOf(where, rules.faces);
    const onTotal = spotsOf(rules).filter(
      ({ bet }) => bet.when === "total" && String(bet.totals) === asTyped(where),
    );
    return [...onTotal, ...(faces ? spotsOnFaces(rules, faces) : [])].map((spot) => ({
      bet: spot.bet,
      spot,
      amount,
    }));
  });
}

function refuseUnknown(rules: TableRules, words: Words, wayOut: string): never {
  const isName = (at: number): boolean =>
    /^\p{L}/u.test(words[at].text) &&
    !/^(on|for|all|max)$/.test(words[at].text) &&
    words[at].text !== rules.currency.toLowerCase();
  const name = textsOf(words.filter((_, at) => isName(at))).join(" ");
  if (name === "") {
    const guesses = guessesAt(rules, words);
    const offer = guesses.length > 0 ? ` Did you mean ${offered(rules, guesses)}?` : "";
    refuse(`${quote(asTyped(words))} names no bet.${offer} ${wayOut}`);
  }
  const known = [...rules.bets, ...(rules.faces ?? [])].map((each) => each.name);
  return refuse(`There is no bet called ${quote(name)}. ${suggest(name, known)}`);
}

/** How many words the name of a bet or of a face takes at `at`, or 0. */
export function nameLengthAt(rules: TableRules, words: Words, at: number): number {
  const face = rules.faces && faceNamedAt(textsOf(words.slice(at, at + 20)), 0, rules.faces);
  return Math.max(betsNamedAt(rules, words, at)[0]?.length ?? 0, face?.length ?? 0);
}

/** Checks the faces that follow a bet's name, and gives the words after them. */
function afterFaces(rules: TableRules, bet: Bet, words: Words): Words {
  if (facesToChoose(bet) === 0) {
    if (
      /^[1-6]([ -][1-6])* \d{1,2}$|^([1-6])(-\2)+\b/.test(asTyped(words)) ||
      (words[0] && facesOf(words.slice(0, 1), rules.faces) && /^\D/.test(words[0].text))
    ) {
      refuse(`${labelOf(bet)} takes no face, only an amount.`);
    }
    return words;
  }
  if (words.length === 0 || words[0].text === "=") return words;
  const endsWord = (length: number): boolean => length <= words.length && !followsDash(words[length]);
  for (let length = 1; length <= Math.min(words.length, 20); length++) {
    const faces = facesOf(words.slice(0, length), rules.faces);
    if (endsWord(length) && faces && spotWithFaces(bet, faces)) return words.slice(length);
  }
  return refuseFaces(bet, words.slice(0, facesToChoose(bet)), rules.faces);
}

/** Goes through the words in order, and refuses the first thing that is wrong. */
export function refuseUnread(rules: TableRules, words: Words, wayOut: string): never {
  const isNamed = (among: Words, at: number): boolean => nameLengthAt(rules, among, at) > 0;
  const start = words.findIndex((_, at) => isNamed(words, at));
  const before = words.slice(0, start).filter(({ text }) => text !== "on");
  if (start < 0 || (before.some(({ text }) => /^\p{L}{2}/u.test(text)) && !isAmount(rules, before))) {
    refuseUnknown(rules, words, wayOut);
  }
  const [named] = betsNamedAt(rules, words, start);
  const rest = words.slice(start + (named?.length ?? nameLengthAt(rules, words, start)));
  const after = (named ? afterFaces(rules, named.bet, rest) : rest).filter(
    ({ text }, at) => at > 0 || (text !== "=" && text !== "for"),
  );
  if (after.some(({ text }, at) => /\p{L}/u.test(text) && isNamed(after, at))) {
    refuse("Put a comma between one bet and the next, and give each its amount.");
  }
  if (before.length > 0 && after.length > 0) refuse(`${quote(asTyped(words))} has two amounts. Give one.`);
  const amount = [...before, ...after];
  if (amount.length > 0 && !isAmount(rules, amount)) parseMoney(asTyped(amount), rules.currency);
  return refuse(
    `${quote(asTyped(words))} is not a bet on this table. Give a bet's name, and then an amount.`,
  );
}
