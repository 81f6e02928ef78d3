import { printable } from "../support/text.js";
import { type CsvCell, csvText } from "../wording/csv.js";
import { Screen } from "./screen/Screen.js";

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
  csv(): readonly (readonly CsvCell[])[];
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

export function output(format: Format, report: Report): void {
  const screen = new Screen(process.stdout);
  if (format.json) screen.print([toJson(report.json())]);
  else if (format.csv || format.excel) screen.write(csvText(report.csv(), format.excel));
  else screen.print(report.lines(screen));
}
