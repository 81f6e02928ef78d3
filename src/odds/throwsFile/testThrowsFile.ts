import { FACES } from "../../dice/faces.js";
import { TridiceError } from "../../support/errors.js";
import { printable, quote } from "../../support/text.js";
import { type DiceTest, facesIn, ThrowTally, testCounts } from "../fair.js";
import { layoutNamedBy, layoutOf } from "./layouts.js";
import { checkLength, isSpoiltThrow, isWords, type Row, rowsOf } from "./rows.js";

export interface TestedFile {
  readonly test: DiceTest;
  /** Whether its rows have three faces, not one. */
  readonly hasThrows: boolean;
  /** The first and the last line that were read as dice. */
  readonly lines: readonly [number, number];
}

/** Where the dice start: after a header that names them, or else after any titles. */
function startOf(rows: readonly Row[]): number {
  for (const [at, row] of rows.entries()) {
    if (!isWords(row)) return at > 0 && isSpoiltThrow(rows[at - 1], row) ? at - 1 : at;
    if (layoutNamedBy(row.text)) return at + 1;
  }
  return rows.length;
}

/** Where the dice end: before a row of totals, or notes that an empty row sets apart. */
function endOf(rows: readonly Row[], start: number): number {
  let end = rows.length;
  for (let at = end - 1; at > start && isWords(rows[at]); at--) {
    const isSetApart = rows[at].line > rows[at - 1].line + 1 && !/(\W+[1-6]\b){3}/.test(rows[at].text);
    if (isSetApart || /^\W*(totals?|sum|mean|average)\b/i.test(rows[at].text)) end = at;
  }
  return end;
}

/** Tests the dice in a text with one face or three on each row. `file` is its name, for messages. */
export function testThrowsFile(text: string, file: string): TestedFile {
  checkLength(text);
  const all = rowsOf(text);
  const start = startOf(all);
  const rows = all.slice(start, endOf(all, start));
  if (rows.length === 0) {
    const fault = `${printable(file)} has no throws. Write one face or three on each row, such as 3,3,2.`;
    throw new TridiceError("bad-face", fault);
  }

  const header = all[start - 1]?.text ?? "";
  let layout = layoutNamedBy(header) ?? layoutOf(rows);
  const throws = new ThrowTally();
  const loose = FACES.map(() => 0);
  for (const row of rows) {
    try {
      // Files joined end to end repeat their header, and count their rounds afresh.
      if (row.text === header) layout = layoutNamedBy(header) ?? layout;
      else {
        for (const [first, second, third] of layout(row.text)) {
          if (second === undefined) loose[first - 1]++;
          else throws.add([first, second, third]);
        }
      }
    } catch (error) {
      if (!(error instanceof TridiceError)) throw error;
      const tallies = rows.length === FACES.length ? " If these are tallies, give them with --counts." : "";
      const place = `${printable(file)}, line ${row.line} (${quote(row.text.replaceAll("\t", " "))})`;
      throw new TridiceError(error.code, `${place}: ${error.message}${tallies}`);
    }
  }
  const hasThrows = facesIn(loose) === 0;
  const lines = [rows[0].line, rows[rows.length - 1].line] as const;
  return { test: hasThrows ? throws.test() : testCounts(loose), hasThrows, lines };
}
