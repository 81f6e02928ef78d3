import { eastAsianWidth } from "get-east-asian-width";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the colour codes that Screen adds.
const STYLE_CODES = /\x1b\[[\d;]*m/g;

/** Latin letters and the drawing characters used here, which all take one column. */
const NARROW = /^[ -\u02ff\u2500-\u25cf]*$/;

// Made only when needed, as it takes longer than the rest of start-up.
let segmenter: Intl.Segmenter | undefined;

function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function widthOfGrapheme(grapheme: string): number {
  if (/\p{Emoji_Presentation}|\ufe0f/u.test(grapheme)) return 2;
  return /^[\p{M}\p{Cf}]+$/u.test(grapheme) ? 0 : eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

/** The columns that text takes in a terminal. */
export function widthOf(text: string): number {
  const bare = text.includes("\x1b") ? text.replace(STYLE_CODES, "") : text;
  return NARROW.test(bare)
    ? bare.length
    : graphemesOf(bare).reduce((sum, each) => sum + widthOfGrapheme(each), 0);
}

function piecesOf(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces = [""];
  for (const grapheme of graphemesOf(word.replace(STYLE_CODES, ""))) {
    if (widthOf(pieces[pieces.length - 1] + grapheme) > width) pieces.push("");
    pieces[pieces.length - 1] += grapheme;
  }
  return pieces;
}

/** Text cut to a width, with a mark of one column where it was cut. */
export function clipped(text: string, width: number, mark: string): string {
  return widthOf(text) <= width ? text : piecesOf(text, width - 1)[0] + mark;
}

/** Breaks text at spaces into lines of at most `width`. A longer word is split, unless `wholeWords`. */
export function wrap(text: string, width: number, wholeWords = false): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(" ").flatMap((each) => (wholeWords ? [each] : piecesOf(each, width)))) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last]) + 1 + widthOf(word) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
