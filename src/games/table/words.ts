import { narrowed, plainText } from "../../money/amounts.js";

/** The words that the game obeys at a prompt. */
export const COMMAND_WORDS: readonly string[] =
  "help rules odds quit exit q again all max back throw clear join leave standings undo keep roll hint".split(
    " ",
  );

/** What parts one bet from the next. */
export const BETWEEN_BETS: readonly string[] = [",", ";", "&", "+", "and"];

/** What may stand between a spot and its amount. */
export const BEFORE_AMOUNT: readonly string[] = ["=", "for"];

/** One word or sign of a typed line. */
export interface Word {
  /** In lower case, for comparing. */
  readonly text: string;
  readonly typed: string;
  /** What was typed between the word before and this one: spaces, a dash, a colon or nothing. */
  readonly gap: string;
}

export type Words = readonly Word[];

const SPACE = String.raw`[\s_:]`;
const JOINING_DASH = String.raw`(?<=[\p{L}\p{M}\p{N}])[-–](?=[\p{L}\p{N}])`;
/** The comma of `2,50` and the plus of `1e+3` stay in their numbers. */
const SIGN = String.raw`[;&=]|(?<!\d),|,(?!\d)|(?<!\de)\+`;
const BOUNDARY = new RegExp(`(${SPACE}+|${JOINING_DASH})|(${SIGN})`, "iu");

export function splitWords(line: string): Word[] {
  const words: Word[] = [];
  let gap = "";
  // With two groups in the pattern, the pieces come in threes: a word, then a gap or a sign.
  for (const [at, piece = ""] of narrowed(line).split(BOUNDARY).entries()) {
    if (at % 3 === 1) gap += piece;
    else if (piece !== "") {
      words.push({ text: plainText(piece), typed: piece, gap });
      gap = "";
    }
  }
  return words;
}

export function textsOf(words: Words): string[] {
  return words.map(({ text }) => text);
}

export function asTyped(words: Words): string {
  return words.map(({ gap, typed }, at) => (at === 0 ? typed : gap + typed)).join("");
}

export function followsDash(word: Word | undefined): boolean {
  return word?.gap === "-" || word?.gap === "–";
}

/** A name as its words. Two names with the same form cannot be told apart at the prompt. */
export function typedForm(name: string): string {
  return textsOf(splitWords(name)).join(" ");
}
