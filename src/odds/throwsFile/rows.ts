import { TridiceError } from "../../support/errors.js";
import { grouped } from "../../support/text.js";

export const MAX_LINES = 5_000_000;

/** A line of a file that has something on it. */
export interface Row {
  readonly line: number;
  readonly text: string;
}

const LINE_END = /\r\n?|\n/g;

/** A comment has a space after its mark, unlike a spreadsheet's `#N/A`. */
const EMPTY_OR_COMMENT = /^[\s,;|"=_:`-]*$|^"?#+ /;

/** What parts two numbers. A dash does only between digits, so that -3 is not read as 3. */
const BETWEEN_WORDS = /[\s,;|:"'()[\]]+|(?<=\d)[-–/](?=\d)|(?<=\d)\.(?:0+(?![\d.])|(?=\s))/;

export function checkLength(text: string): void {
  let lines = 0;
  for (const ends = new RegExp(LINE_END); ends.test(text); ) {
    if (++lines > MAX_LINES)
      throw new TridiceError("too-large", `The file is over the limit of ${grouped(MAX_LINES)} lines.`);
  }
}

export function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  // NFKC makes full-width digits and no-break spaces plain.
  for (const [at, line] of text.normalize("NFKC").split(LINE_END).entries()) {
    if (!EMPTY_OR_COMMENT.test(line)) rows.push({ line: at + 1, text: line });
  }
  return rows;
}

/** The numbers and words of a row, whatever parts them. */
export function wordsOf(text: string): string[] {
  return text.split(BETWEEN_WORDS).filter((word) => word !== "");
}

/** A row's cells, empty ones too, so that they line up with a header's. */
export function cellsOf(text: string, separator: string): string[] {
  // Inside quotes, a separator is text. No cell that holds one is wanted whole.
  const unquoted = text.replace(/"([^"]*)"/g, (_, inside: string) => inside.replaceAll(separator, " "));
  return unquoted.split(separator).map((cell) => cell.trim());
}

/** A title, a header or a note. A throw with a slip in it, such as `3,3,x`, is mostly digits. */
export function isWords({ text }: Row): boolean {
  if (!/\p{L}/u.test(text)) return /^\W*(\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4})\b/.test(text);
  const words = wordsOf(text);
  return words.filter((word) => /^\d$/.test(word)).length <= words.length / 2;
}

/** Whether a row of words is rather a throw like `next`, spoilt in part: `n/a,6` above `2,4`. */
export function isSpoiltThrow(row: Row, next: Row): boolean {
  const [cells, nextCells] = [row, next].map(({ text }) => text.split(/[,;\t]/));
  return cells.length === nextCells.length && cells.some((cell) => /^[\s"]*\d[\s"]*$/.test(cell));
}
