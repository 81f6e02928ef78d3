import { nameOfFace } from "../../dice/faces.js";
import { meansTheMost, parseMoney } from "../../money/parseMoney.js";
import type { Bet, TableRules } from "./rules.js";
import { betsNamedAt, facesOf, spotsOnFaces, spotWithFaces } from "./spotNames.js";
import { type Spot, spotsOf } from "./spots.js";
import { asTyped, followsDash, type Words } from "./words.js";

/** A bet as far as it was typed. What is missing can be asked for. */
export interface TypedBet {
  readonly bet: Bet;
  readonly spot?: Spot;
  /** Not yet read, as `all` depends on the purse. */
  readonly amount?: string;
}

/** One way to understand the words of a bet. */
export interface Reading extends TypedBet {
  /** Whether it parts words that were joined by a dash, as in `single-3`. */
  readonly cutsDash?: boolean;
}

/** One way to divide the words of a bet into where the money goes and how much. */
export interface Division {
  readonly where: Words;
  readonly amount?: string;
  /** The amount comes last, with no `=` or `for` to mark it, and so must follow a whole spot. */
  readonly unmarked?: boolean;
  readonly cutsDash?: boolean;
}

export function isAmount(rules: TableRules, words: Words): boolean {
  try {
    return meansTheMost(asTyped(words)) || parseMoney(asTyped(words), rules.currency) > 0;
  } catch {
    return false;
  }
}

/** Whether the word at `at` is tied to a number before it, as in `2-2`. Such digits are never an amount. */
function endsRunOfDigits(words: Words, at: number): boolean {
  return followsDash(words[at]) && /\d$/.test(words[at - 1].text);
}

/** An amount has one word, or two as in `all in` and `kr 5`. It comes first, or last, or is left out. */
export function divisionsOf(rules: TableRules, words: Words): Division[] {
  const divisions: Division[] = [{ where: words }];
  for (const length of [1, 2].filter((each) => each < words.length)) {
    const first = words.slice(0, length);
    if (isAmount(rules, first) && !endsRunOfDigits(words, length)) {
      const where = words.slice(words[length].text === "on" ? length + 1 : length);
      divisions.push({ where, amount: asTyped(first), cutsDash: followsDash(words[length]) });
    }
    const at = words.length - length;
    const last = words.slice(at);
    if (isAmount(rules, last) && !endsRunOfDigits(words, at)) {
      const amount = asTyped(last);
      divisions.push({ where: words.slice(0, at), amount, unmarked: true, cutsDash: followsDash(words[at]) });
      if (["=", "for"].includes(words[at - 1].text))
        divisions.push({ where: words.slice(0, at - 1), amount });
    }
  }
  return divisions.filter(({ where }) => where.length > 0);
}

/** `big`, `single`, `single 3` or `triple 6-6-6`. */
function byBetName(rules: TableRules, words: Words): Reading[] {
  return betsNamedAt(rules, words).flatMap(({ bet, length }): Reading[] => {
    const faces = facesOf(words.slice(length), rules.faces);
    const spot = faces && spotWithFaces(bet, faces);
    return spot || length === words.length ? [{ bet, spot, cutsDash: followsDash(words[length]) }] : [];
  });
}

/** `crown`, `2-2` or `2-2-2`. Other numbers could be amounts, totals or rows of the menu. */
function byFacesAlone(rules: TableRules, words: Words): Reading[] {
  const faces = facesOf(words, rules.faces);
  if (!faces) return [];
  const isRoll = words.slice(1).every(followsDash) && (words.length === 3 || faces[0] === faces[1]);
  if (/^\d/.test(words[0].text) && !(isRoll && words.length > 1)) return [];
  const spots =
    faces.length === 1
      ? spotsOf(rules).filter((spot) => String(spot.faces) === String(faces))
      : spotsOnFaces(rules, faces);
  return spots.map((spot) => ({ bet: spot.bet, spot }));
}

function readingsOfDivision(rules: TableRules, division: Division): Reading[] {
  const { where, amount, unmarked, cutsDash } = division;
  const named = byBetName(rules, where);
  // A spot's own name, as reports print it, means that spot whatever else it resembles.
  const typed = asTyped(where).toLowerCase();
  const exact = named.filter(({ spot }) => spot?.name === typed && !(unmarked && typed.includes(" ")));
  const found = named.length > 0 ? named : byFacesAlone(rules, where);
  return (exact.length > 0 ? exact : found)
    .filter(({ spot }) => spot || !unmarked)
    .map((reading) => ({ ...reading, amount, cutsDash: cutsDash || reading.cutsDash }));
}

/** Every bet that these words could mean. */
export function readingsOf(rules: TableRules, words: Words): TypedBet[] {
  const all = divisionsOf(rules, words).flatMap((division) => readingsOfDivision(rules, division));
  const whole = all.filter(({ cutsDash }) => !cutsDash);
  const readings = whole.length > 0 ? whole : all;
  // `double 5 5` is a face and an amount, like `single 5 5`, and not the double written in full.
  const staked = new Set(readings.map(({ spot, amount }) => amount && spot?.name));
  const meant = readings.filter(({ spot, amount }) => amount || !spot || !staked.has(spot.name));
  const distinct = new Map(
    meant.map(({ bet, spot, amount }) => [`${spot?.name ?? bet.name}=${amount}`, { bet, spot, amount }]),
  );
  return [...distinct.values()];
}

/** A line that means this bet and no other. */
export function lineFor(rules: TableRules, { bet, spot, amount }: TypedBet): string {
  const name = bet.name.replaceAll(" ", "-");
  const faces = spot?.faces.map((face) => nameOfFace(face, rules.faces)).join("-");
  return `${name}${faces ? `:${faces}` : ""}${amount ? `=${amount}` : ""}`;
}
