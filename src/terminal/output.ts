import { printable } from "../support/text.js";
import { Screen } from "./screen/Screen.js";

export type Cell = string | number | boolean | null | undefined;

export interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
  /** CSV with the BOM and line ends that Excel needs. */
  readonly excel?: boolean;
}

/** A result in each of its forms. Only the one that is asked for is worked out. */
export interface Report {
  lines(screen: Screen): readonly string[];
  json(): unknown;
  /** The first row is the heading. */
  csv(): readonly (readonly Cell[])[];
}

/** Never in exponent form, down to the twentieth place. */
function plainDecimal(value: number): string {
  const text = String(value);
  return text.includes("e-") && Math.abs(value) >= 1e-12 ? value.toFixed(20).replace(/0+$/, "") : text;
}

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return plainDecimal(cell);
  // A spreadsheet runs text that starts like a formula, and an apostrophe stops it.
  const text = printable(String(cell ?? "")).replace(/^(?=\s*[=+@＝＋＠－-])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Exact fractions become strings in lowest terms. Codes that a terminal would obey are escaped. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(
    value,
    (_, item: { toFraction?: () => string } | null) => item?.toFraction?.() ?? item,
  );
  return json.replace(/[^ -~]/g, (character: string): string =>
    printable(character) === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function csvText(rows: readonly (readonly Cell[])[], forExcel = false): string {
  const [start, lineEnd] = forExcel ? ["\ufeff", "\r\n"] : ["", "\n"];
  return start + rows.map((row) => row.map(csvCell).join(",") + lineEnd).join("");
}

export function output(format: Format, report: Report): void {
  const screen = new Screen(process.stdout);
  if (format.json) screen.print([toJson(report.json())]);
  else if (format.csv || format.excel) screen.write(csvText(report.csv(), format.excel));
  else screen.print(report.lines(screen));
}
