/** Rows as a CSV file that a spreadsheet opens safely. */
import { printable } from "../support/text.js";

export type CsvCell = string | number | boolean | null | undefined;

/** Never in exponent form, down to the twentieth place. */
function plainDecimal(value: number): string {
  const text = String(value);
  return text.includes("e-") && Math.abs(value) >= 1e-12 ? value.toFixed(20).replace(/0+$/, "") : text;
}

function csvCell(cell: CsvCell): string {
  if (typeof cell === "number") return plainDecimal(cell);
  // A spreadsheet runs text that starts like a formula, and an apostrophe stops it.
  const text = printable(String(cell ?? "")).replace(/^(?=\s*[=+@＝＋＠－-])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Excel needs a BOM and CRLF to read a name such as Zoë. */
export function csvText(rows: readonly (readonly CsvCell[])[], forExcel = false): string {
  const [start, lineEnd] = forExcel ? ["\ufeff", "\r\n"] : ["", "\n"];
  return start + rows.map((row) => row.map(csvCell).join(",") + lineEnd).join("");
}
