import { nameOfFace } from "../../dice/faces.js";
import { meansTheMost, parseMoney, shareOfPurse } from "../../money/amounts.js";
import { attempt } from "../../support/errors.js";
import type { Bet, TableRules } from "./rules.js";
import { betsNamedAt, facesOf, spotsOnFaces, spotWithFaces } from "./spotNames.js";
import { findSpot, labelOf, type Spot, spotsOf } from "./spots.js";
import { asTyped, BEFORE_AMOUNT, followsDash, type Words } from "./words.js";

/** A bet as far as it was typed. What is missing can be asked for. */
export interface TypedBet {
  readonly bet: Bet;
  readonly spot?: Spot;
  /** Not yet read, as `all` and `half` depend on the purse. */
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
  const text = asTyped(words);
  if (meansTheMost(text) || shareOfPurse(text, 0) !== undefined) return true;
  return typeof attempt(() => parseMoney(text, rules.currency)) === "number";
}

/** Whether a dash ties the number at `at` to one before it, as in `2-2`. Neither is then an amount. */
function endsRunOfDigits(words: Words, at: number): boolean {
  return followsDash(words[at]) && /\d$/.test(words[at - 1].text) && /^\d/.test(words[at].text);
}

/** `5 big` or `$5 on big` */
function amountFirst(rules: TableRules, words: Words, length: number): Division[] {
  const amount = words.slice(0, length);
  if (!isAmount(rules, amount) || endsRunOfDigits(words, length)) return [];
  const where = words.slice(words[length].text === "on" ? length + 1 : length);
  return [{ where, amount: asTyped(amount), cutsDash: followsDash(words[length]) }];
}

/** `big 5`, `big=5` or `big for 5` */
function amountLast(rules: TableRules, words: Words, length: number): Division[] {
  const at = words.length - length;
  if (!isAmount(rules, words.slice(at)) || endsRunOfDigits(words, at)) return [];
  const amount = asTyped(words.slice(at));
  const plain = { where: words.slice(0, at), amount, unmarked: true, cutsDash: followsDash(words[at]) };
  // A name may end in "for", so that word is tried both ways.
  return BEFORE_AMOUNT.includes(words[at - 1].text)
    ? [plain, { where: words.slice(0, at - 1), amount }]
    : [plain];
}

/** An amount has one word, or two as in `all in` and `kr 5`. It comes first, or last, or is left out. */
export function divisionsOf(rules: TableRules, words: Words): Division[] {
  const withAmount = [1, 2]
    .filter((length) => length < words.length)
    .flatMap((length) => [...amountFirst(rules, words, length), ...amountLast(rules, words, length)]);
  return [{ where: words }, ...withAmount.filter(({ where }) => where.length > 0)];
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
  const isPlain = /^(\D.*|(\d)[-–]\2|\d[-–]\d[-–]\d)$/.test(asTyped(words));
  if (!faces || !isPlain) return [];
  // One face could be for any bet that takes one, as a Single, a Double or a Triple.
  const spots =
    faces.length === 1
      ? spotsOf(rules).filter((spot) => String(spot.faces) === String(faces))
      : spotsOnFaces(rules, faces);
  return spots.map((spot) => ({ bet: spot.bet, spot }));
}

/** The readings that pass a test, or all of them if none does. */
function preferring(readings: readonly Reading[], test: (reading: Reading) => boolean): readonly Reading[] {
  return readings.some(test) ? readings.filter(test) : readings;
}

function readingsOfDivision(rules: TableRules, { where, amount, unmarked, cutsDash }: Division): Reading[] {
  const found = [...byBetName(rules, where), ...byFacesAlone(rules, where)];
  const typed = asTyped(where).toLowerCase();
  // A spot's own name, as reports print it, means that spot, unless spaces blur where it ends.
  const isBlurred = unmarked && typed.includes(" ");
  return preferring(found, ({ spot }) => spot?.name === typed && !isBlurred)
    .filter(({ spot }) => spot || !unmarked)
    .map((reading) => ({ ...reading, amount, cutsDash: cutsDash || reading.cutsDash }));
}

/** Every bet that these words could mean. */
export function readingsOf(rules: TableRules, words: Words): TypedBet[] {
  const all = divisionsOf(rules, words).flatMap((division) => readingsOfDivision(rules, division));
  const bySpot = new Map<string, TypedBet[]>();
  for (const { bet, spot, amount } of preferring(all, ({ cutsDash }) => !cutsDash)) {
    const name = spot?.name ?? bet.name;
    const others = (bySpot.get(name) ?? []).filter((other) => other.amount !== amount);
    bySpot.set(name, [...others, { bet, spot, amount }]);
  }
  // `double 5 5` is a face and an amount, like `single 5 5`, and not the double written in full.
  return [...bySpot.values()].flatMap((readings) =>
    preferring(readings, ({ amount }) => amount !== undefined),
  );
}

/** A line that means this bet and no other: `single:3=5`, or `crown=5` where a picture alone places it. */
export function lineFor(rules: TableRules, { bet, spot, amount }: TypedBet): string {
  const faces = spot?.faces.map((face) => nameOfFace(face, rules.faces)).join("-");
  const needsNoName = rules.faces && faces && rules.bets.length === 1 && bet.when === "face";
  const where = needsNoName ? faces : bet.name.replaceAll(" ", "-") + (faces ? `:${faces}` : "");
  return amount ? `${where}=${amount}` : where;
}

/** What people call a typed bet: its spot, if that has been chosen. */
export function labelFor(rules: TableRules, { bet, spot }: TypedBet): string {
  return spot ? findSpot(rules, spot.name).label : labelOf(bet);
}
