import { ALL_ROLLS } from "../../dice/Dice.js";
import { faceNamedAt, type NamedFace, namesOfFace, parseFace, parseFaces } from "../../dice/faces.js";
import { narrowed } from "../../money/amounts.js";
import { TridiceError } from "../../support/errors.js";
import { remembered } from "../../support/remembered.js";
import { payoutOn } from "./payoutOn.js";
import type { Bet, TableRules } from "./rules.js";
import { labelOf, type Spot, spotsOf, spotsOfBet } from "./spots.js";
import { asTyped, BETWEEN_BETS, splitWords, textsOf, type Words } from "./words.js";

/** A bet that was named, by its first `length` words. */
export interface NamedBet {
  readonly bet: Bet;
  readonly length: number;
}

/** A bet's name or label, as words. */
interface BetName {
  readonly bet: Bet;
  readonly name: readonly string[];
}

/** No three faces take more words than this. */
export const MOST_FACE_WORDS = 45;

/** Asks for a sign to be drawn as an emoji or as text. Keyboards differ in whether they add it. */
const PICTURE_STYLE = /[\ufe0e\ufe0f]/g;

/** Every bet's name, and each label that is not also some bet's name. */
export const betNamesOf = remembered((rules: TableRules): readonly BetName[] => {
  const [names, labels] = [(bet: Bet) => bet.name, labelOf].map((nameOf) =>
    rules.bets.map((bet) => ({ bet, name: textsOf(splitWords(nameOf(bet))) })),
  );
  const taken = new Set(["", ...names.map(({ name }) => name.join(" "))]);
  return [...names, ...labels.filter(({ name }) => !taken.has(name.join(" ")))];
});

/** The pictures that may be typed for their faces: all that cannot be mistaken for anything else. */
const typeablePictures = remembered((rules: TableRules): readonly NamedFace[] => {
  const { faces = [], bets, currency } = rules;
  const names = [currency, ...faces.flatMap(namesOfFace), ...bets.flatMap((bet) => [bet.name, labelOf(bet)])];
  const pictures = faces.map(({ name, symbol = "" }) => ({
    name,
    symbol: symbol.replace(PICTURE_STYLE, ""),
  }));
  return pictures.filter(({ symbol }, at) => {
    const others = [...names, ...pictures.toSpliced(at, 1).map((other) => other.symbol)];
    return !/[ -~]/.test(narrowed(symbol)) && !others.some((text) => text.includes(symbol));
  });
});

/** A line with each picture spelled out, so that `🐓8` is read as `gà 8`. */
export function withPicturesNamed(rules: TableRules, line: string): string {
  let text = line;
  for (const { name, symbol } of typeablePictures(rules)) {
    // None of these signs has a meaning in a pattern. A dash joins two faces, so no space is put beside one.
    const picture = new RegExp(`([-–/]?)${symbol}${PICTURE_STYLE.source}?(?=([-–/]?))`, "g");
    text = text.replace(picture, (_, before, after) => `${before || " "}${name}${after ? "" : " "}`);
  }
  return text;
}

/** The bets whose name or label starts at `words[from]`, the longest first. */
export function betsNamedAt(rules: TableRules, words: Words, from = 0): NamedBet[] {
  return betNamesOf(rules)
    .filter(({ name }) => name.every((text, at) => words[from + at]?.text === text))
    .map(({ bet, name }) => ({ bet, length: name.length }))
    .sort((one, other) => other.length - one.length);
}

/** How many words the name of a bet or of a face takes at `words[from]`, or 0 if none starts there. */
export function nameLengthAt(rules: TableRules, words: Words, from: number): number {
  const face = rules.faces && faceNamedAt(textsOf(words.slice(from, from + MOST_FACE_WORDS)), 0, rules.faces);
  return Math.max(betsNamedAt(rules, words, from)[0]?.length ?? 0, face?.length ?? 0);
}

/** How many faces a player chooses for a bet. */
export function facesToChoose(bet: Bet): number {
  return spotsOfBet(bet)[0].faces.length;
}

/** The faces that these words are, from lowest to highest: up to three, all as numbers or all by name. */
export function facesOf(words: Words, named: readonly NamedFace[] = []): number[] | undefined {
  const texts = textsOf(words).flatMap((text) => text.split(/(?<=\d)[,/](?=\d)/));
  if (texts.length <= 3 && texts.every((text) => /^[1-6]$/.test(text))) return texts.map(Number).sort();
  const faces: number[] = [];
  for (let at = 0; at < texts.length; ) {
    const found = faceNamedAt(texts, at, named);
    if (!found || faces.length === 3) return undefined;
    faces.push(found.face);
    at += found.length;
  }
  return faces.sort();
}

/** Whether a spot loses just when the dice do not show these faces, as Double 2 does for 2-2. */
function isBetOn(spot: Spot, faces: readonly number[]): boolean {
  return ALL_ROLLS.every((dice) => {
    const shows = faces.every(
      (face) => dice.countValues(face) >= faces.filter((same) => same === face).length,
    );
    return shows === (payoutOn(spot, dice) !== "lose");
  });
}

/** The spots that faces alone describe. */
export function spotsOnFaces(rules: TableRules, faces: readonly number[]): Spot[] {
  return spotsOf(rules).filter((spot) => isBetOn(spot, faces));
}

/** The spot of a bet for these faces. A double's or a triple's face may be given in full, as 6-6-6. */
export function spotWithFaces(bet: Bet, faces: readonly number[]): Spot | undefined {
  const spot = spotsOfBet(bet).find((each) => String(each.faces) === String([...new Set(faces)]));
  return spot && (spot.faces.length === faces.length || isBetOn(spot, faces)) ? spot : undefined;
}

/** Says why these words choose no spot of the bet: one is not a face, or they are the wrong number. */
export function refuseFaces(bet: Bet, words: Words, named?: readonly NamedFace[]): never {
  for (const { text } of words) if (/^\d+$/.test(text)) parseFace(text);
  parseFaces(asTyped(words), named);
  const [one, two] = named ? [named[0].name, `${named[0].name} ${named[1].name}`] : ["3", "2 5"];
  const needed =
    facesToChoose(bet) === 1 ? `one face, such as ${one}` : `two different faces, such as ${two}`;
  throw new TridiceError("bad-bet", `${labelOf(bet)} needs ${needed}.`);
}

/** The spot of `bet` for the faces typed, in any order. */
export function parseSpotFaces(bet: Bet, text: string, named?: readonly NamedFace[]): Spot {
  const words = splitWords(text);
  const listed = words.filter((word) => !BETWEEN_BETS.includes(word.text));
  // An "and" may be part of a face's name, or may part two faces.
  const faces =
    facesOf(
      words.filter((word) => word.text !== ","),
      named,
    ) ?? facesOf(listed, named);
  return (faces && spotWithFaces(bet, faces)) ?? refuseFaces(bet, listed, named);
}
