import { faceNamedAt, type NamedFace, parseFace, refuseFaceName } from "../../dice/faces.js";
import { ALL_ROLLS } from "../../dice/rolls.js";
import { TridiceError } from "../../support/TridiceError.js";
import type { Bet, TableRules } from "./rules.js";
import { labelOf, payoutOn, type Spot, spotsOf, spotsOfBet } from "./spots.js";
import { BETWEEN_BETS, splitWords, textsOf, type Words } from "./words.js";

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

const namesByTable = new WeakMap<TableRules, readonly BetName[]>();

/** Every bet's name, and each label that is not also some bet's name. */
export function betNamesOf(rules: TableRules): readonly BetName[] {
  const known = namesByTable.get(rules);
  if (known) return known;
  const [names, labels] = [(bet: Bet) => bet.name, labelOf].map((nameOf) =>
    rules.bets.map((bet) => ({ bet, name: textsOf(splitWords(nameOf(bet))) })),
  );
  const taken = new Set(["", ...names.map(({ name }) => name.join(" "))]);
  const all = [...names, ...labels.filter(({ name }) => !taken.has(name.join(" ")))];
  namesByTable.set(rules, all);
  return all;
}

/** The bets whose name or label starts at `words[from]`, the longest first. */
export function betsNamedAt(rules: TableRules, words: Words, from = 0): NamedBet[] {
  return betNamesOf(rules)
    .filter(({ name }) => name.every((text, at) => words[from + at]?.text === text))
    .map(({ bet, name }) => ({ bet, length: name.length }))
    .sort((one, other) => other.length - one.length);
}

/** How many faces a player chooses for a bet. */
export function facesToChoose(bet: Bet): number {
  return spotsOfBet(bet)[0].faces.length;
}

/** The faces that these words are, in order of size: all as numbers, or all by name. */
export function facesOf(words: Words, named: readonly NamedFace[] = []): number[] | undefined {
  const texts = textsOf(words).flatMap((text) => text.split(/(?<=\d)[,/](?=\d)/));
  if (texts.every((text) => /^[1-6]$/.test(text))) return texts.map(Number).sort();
  const faces: number[] = [];
  for (let at = 0; at < texts.length; ) {
    const found = faceNamedAt(texts, at, named);
    if (!found || faces.push(found.face) > 3) return undefined;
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
  return faces.length > 3 ? [] : spotsOf(rules).filter((spot) => isBetOn(spot, faces));
}

/** The spot of a bet for these faces. A double's or a triple's face may be given in full, as 6-6-6. */
export function spotWithFaces(bet: Bet, faces: readonly number[]): Spot | undefined {
  const spot = spotsOfBet(bet).find((each) => String(each.faces) === String([...new Set(faces)]));
  return spot && (spot.faces.length === faces.length || isBetOn(spot, faces)) ? spot : undefined;
}

/** Says why these words choose no spot of the bet. */
export function refuseFaces(bet: Bet, words: Words, named?: readonly NamedFace[]): never {
  if (!facesOf(words, named)) {
    for (const { typed } of words) {
      if (!named || /^\d/.test(typed)) typed.split(",").forEach(parseFace);
    }
    if (named && !/^\d/.test(words[0].text) && !faceNamedAt(textsOf(words), 0, named))
      refuseFaceName(words[0].typed, named);
  }
  const [one, other] = named ? [named[0].name, named[1].name] : [2, 5];
  const needed =
    facesToChoose(bet) === 1
      ? `one face, such as ${named ? one : 3}`
      : `two different faces, such as ${one} ${other}`;
  throw new TridiceError("bad-bet", `${labelOf(bet)} needs ${needed}.`);
}

/** The spot of `bet` for the faces typed, in any order. */
export function parseSpotFaces(bet: Bet, text: string, named?: readonly NamedFace[]): Spot {
  const words = splitWords(text);
  const listed = words.filter((word) => !BETWEEN_BETS.includes(word.text));
  const faces = facesOf(words, named) ?? facesOf(listed, named);
  return (faces && spotWithFaces(bet, faces)) ?? refuseFaces(bet, listed, named);
}
