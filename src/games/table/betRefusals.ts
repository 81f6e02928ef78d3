/** Says why the words of a bet have no reading, or more than one. */
import { parseMoney } from "../../money/amounts.js";
import { TridiceError } from "../../support/errors.js";
import { listOf, printable, quote, suggest } from "../../support/text.js";
import { divisionsOf, isAmount, labelFor, lineFor, type TypedBet } from "./betReadings.js";
import type { Bet, TableRules } from "./rules.js";
import {
  betsNamedAt,
  facesOf,
  facesToChoose,
  MOST_FACE_WORDS,
  nameLengthAt,
  refuseFaces,
  spotsOnFaces,
  spotWithFaces,
} from "./spotNames.js";
import { labelOf, spotsOf } from "./spots.js";
import { asTyped, BEFORE_AMOUNT, followsDash, type Words } from "./words.js";

const MOST_OFFERS = 6;

export function refuse(message: string): never {
  throw new TridiceError("bad-bet", message);
}

/** `"total-10=5" for Total 10 or "single:5=10" for Single 5` */
function offered(rules: TableRules, readings: readonly TypedBet[]): string {
  const offers = readings.map((each) => `"${printable(lineFor(rules, each))}" for ${labelFor(rules, each)}`);
  return listOf([...new Set(offers)].slice(0, MOST_OFFERS), "or");
}

export function refuseToChoose(rules: TableRules, words: Words, readings: readonly TypedBet[]): never {
  const label = labelOf(readings[0].bet);
  const names = new Set(readings.map(({ bet }) => quote(bet.name)));
  if (names.size > 1 && readings.every(({ bet }) => labelOf(bet) === label)) {
    refuse(`${quote(label)} is the label of several bets. Say ${listOf([...names], "or")}.`);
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

/** The words that can only have been meant as a name. */
function strangeWords(rules: TableRules, words: Words): Words {
  const known = ["on", "for", "all", "in", "allin", "max", "half", rules.currency.toLowerCase()];
  return words.filter(({ text }) => /^\p{L}/u.test(text) && !known.includes(text));
}

function refuseUnknown(rules: TableRules, words: Words, wayOut: string): never {
  const name = asTyped(strangeWords(rules, words));
  if (name !== "") {
    const known = [...(rules.faces ?? []), ...rules.bets].map((each) => each.name);
    refuse(`There is no bet called ${quote(name)}. ${suggest(name, known)}`);
  }
  const guesses = guessesAt(rules, words);
  const offer = guesses.length > 0 ? ` Did you mean ${offered(rules, guesses)}?` : "";
  return refuse(`${quote(asTyped(words))} names no bet.${offer} ${wayOut}`);
}

/** Checks the faces that follow a bet's name, and gives the words after them. */
function afterFaces(rules: TableRules, bet: Bet, words: Words): Words {
  const needed = facesToChoose(bet);
  if (needed === 0) {
    const hasFaces = /^[1-6]([ -][1-6])* \d{1,2}$|^([1-6])(-\2)+\b/.test(asTyped(words));
    return hasFaces ? refuse(`${labelOf(bet)} takes no face, only an amount.`) : words;
  }
  if (words.length === 0 || words[0].text === "=") return words;
  // Faces that dashes join are taken together.
  const ends = words
    .slice(0, MOST_FACE_WORDS)
    .flatMap((_, at) => (followsDash(words[at + 1]) ? [] : [at + 1]));
  for (const end of ends) {
    const faces = facesOf(words.slice(0, end), rules.faces);
    if (faces && spotWithFaces(bet, faces)) return words.slice(end);
  }
  const chosen = words.slice(
    0,
    ends.find((end) => end >= needed),
  );
  return refuseFaces(
    bet,
    chosen.filter(({ text }) => !BEFORE_AMOUNT.includes(text)),
    rules.faces,
  );
}

/** Goes through the words in order, and refuses the first thing that is wrong. */
export function refuseUnread(rules: TableRules, words: Words, wayOut: string): never {
  const start = words.findIndex((_, at) => nameLengthAt(rules, words, at) > 0);
  const before = words.slice(0, start).filter(({ text }) => text !== "on");
  if (start < 0 || strangeWords(rules, before).length > 0) refuseUnknown(rules, words, wayOut);

  const [named] = betsNamedAt(rules, words, start);
  const rest = words.slice(start + (named?.length ?? nameLengthAt(rules, words, start)));
  const after = (named ? afterFaces(rules, named.bet, rest) : rest).filter(
    ({ text }, at) => at > 0 || !BEFORE_AMOUNT.includes(text),
  );
  if (after.some(({ text }, at) => /\p{L}/u.test(text) && nameLengthAt(rules, after, at) > 0)) {
    refuse("Put a comma between one bet and the next, and give each its amount.");
  }
  if (before.length > 0 && after.length > 0) refuse(`${quote(asTyped(words))} has two amounts. Give one.`);
  const amount = [...before, ...after];
  // An amount that cannot be read has a refusal of its own.
  if (amount.length > 0 && !isAmount(rules, amount)) parseMoney(asTyped(amount), rules.currency);
  return refuse(
    `${quote(asTyped(words))} is not a bet on this table. Give a bet's name, and then an amount.`,
  );
}
