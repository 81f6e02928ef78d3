/** Fills in one column of the gradebook that a course's website exported, so that it can be uploaded again. */
import { dsvFormat } from "d3-dsv";
import { decodeText } from "../support/decodeText.js";
import { refuseOption } from "../support/errors.js";
import { listOf, looseForm, printable, quote, suggest } from "../support/text.js";
import type { Student } from "./layouts.js";

/** Canvas's, Moodle's and Blackboard's own, and then those that hold the IDs or addresses that Gradescope has. */
const ID_HEADINGS = [
  "ID",
  "Identifier",
  "Username",
  "SIS User ID",
  "Student ID",
  "ID number",
  "SID",
  "Email",
  "Email address",
];
const NAME_HEADINGS = ["Student", "Full name", "Name", "First Name", "Last Name"];
const SEPARATORS = [",", ";", "\t", "|"];

/** What Canvas and Blackboard add to an assignment's name: ` (4521)`, or ` [Total Pts: 10 Score] |4521`. */
const HEADING_SUFFIX = /\s*(\(\d+\)|\[.*\]\s*(\|\d+)?)\s*$/;

export interface Upload {
  readonly bytes: Uint8Array;
  readonly filled: number;
  /** The people in the gradebook who handed nothing in. Their cells are left as they were. */
  readonly unmatchedRows: readonly string[];
  readonly unmatchedStudents: readonly Student[];
}

function columnsCalled(names: readonly string[], headings: readonly string[]): number[] {
  return names.map((name) => headings.map(looseForm).indexOf(looseForm(name))).filter((at) => at >= 0);
}

/** Moodle writes "Participant 123", in the course's language. A spreadsheet may drop leading zeros, or add ".0". */
function idKey(id: string, heading = ""): string {
  const bare = looseForm(heading) === "identifier" ? id.replace(/^\D+(?=\d)/, "") : id;
  return bare
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
}

function findColumn(name: string, headings: readonly string[], file: string): number {
  const places = (form: (heading: string) => string): number[] =>
    headings.flatMap((heading, at) => (looseForm(form(heading)) === looseForm(name) ? [at] : []));
  const whole = places((heading) => heading);
  const found = whole.length > 0 ? whole : places((heading) => heading.replace(HEADING_SUFFIX, ""));
  if (found.length === 0) {
    const choices = headings.map((heading) => heading.replace(HEADING_SUFFIX, "")).filter(Boolean);
    refuseOption(`${file} has no column ${quote(name)}. ${suggest(name, choices)}`);
  }
  if (found.length > 1) {
    const choices = listOf(
      found.map((at) => `"${printable(headings[at])}"`),
      "and",
    );
    refuseOption(
      `${quote(name)} fits more than one column of ${file}: ${choices}. Give a heading that fits only one.`,
    );
  }
  if (columnsCalled([...ID_HEADINGS, ...NAME_HEADINGS], headings).includes(found[0])) {
    refuseOption(`The column ${quote(name)} says who each student is. Give --column the one for the marks.`);
  }
  return found[0];
}

export class CourseGradebook {
  readonly #file: string;
  readonly #bytes: Uint8Array;
  readonly #lineEnd: string;
  readonly #separator: string;
  readonly #rows: readonly string[][];
  readonly #headingRow: number;
  readonly #column: number;
  readonly #idColumn: number;

  /** Everything that can be wrong with the file is found here, before any time is spent on marking. */
  constructor(path: string, bytes: Uint8Array, columnName: string, students: readonly Student[]) {
    const text = decodeText(bytes);
    this.#file = printable(path);
    this.#bytes = bytes;
    this.#lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
    const isHeadingRow = (row: readonly string[]): boolean =>
      row.length > 1 && columnsCalled(ID_HEADINGS, row).length > 0;
    this.#separator =
      SEPARATORS.find((each) => dsvFormat(each).parseRows(text).some(isHeadingRow)) ??
      refuseOption(
        `${this.#file} is not a CSV file with a column ID (Canvas), Identifier (Moodle) or Username (Blackboard). ` +
          "Export the gradebook from the course again, as CSV.",
      );
    this.#rows = dsvFormat(this.#separator).parseRows(text);
    this.#headingRow = this.#rows.findIndex(isHeadingRow);
    this.#column = findColumn(columnName, this.#headings, this.#file);
    this.#idColumn = this.#findIdColumn(students);
  }

  get #headings(): readonly string[] {
    return this.#rows[this.#headingRow];
  }

  get #people(): readonly string[][] {
    return this.#rows.slice(this.#headingRow + 1);
  }

  #idIn(row: readonly string[], column = this.#idColumn): string {
    return idKey(row[column] ?? "", this.#headings[column]);
  }

  /** The column that holds the most of the students' IDs. */
  #findIdColumn(students: readonly Student[]): number {
    const ids = new Set(students.map(({ id }) => idKey(id)));
    const matches = (column: number): number =>
      this.#people.filter((row) => ids.has(this.#idIn(row, column))).length;
    return columnsCalled(ID_HEADINGS, this.#headings).reduce((best, next) =>
      matches(next) > matches(best) ? next : best,
    );
  }

  /** What the course thinks that the assignment is out of, if the file says. */
  get outOf(): number | undefined {
    const [moodle] = columnsCalled(["Maximum Grade"], this.#headings);
    const said = [
      this.#people.find(([first]) => looseForm(first) === "pointspossible")?.[this.#column],
      this.#people[0]?.[moodle],
      /\[Total Pts: ([\d.,]+)/.exec(this.#headings[this.#column])?.[1],
    ].find(Boolean);
    return Number(said?.replace(",", ".")) || undefined;
  }

  /** The same file, with each student's score in the column. */
  filledIn(scores: ReadonlyMap<Student, number>): Upload {
    const scoreOf = new Map([...scores].map(([{ id }, score]) => [idKey(id), score]));
    const hasDecimalCommas = this.#people.some((row) => row.some((cell) => /^\d+,\d\d?$/.test(cell)));
    const people = this.#people.map((row) => {
      const score = scoreOf.get(this.#idIn(row));
      if (score === undefined) return row;
      const cells = Array.from({ length: Math.max(row.length, this.#column + 1) }, (_, at) => row[at] ?? "");
      return cells.with(this.#column, hasDecimalCommas ? String(score).replace(".", ",") : String(score));
    });

    const withId = this.#people.filter((row) => this.#idIn(row) !== "");
    const unmatched = withId.filter((row) => !scoreOf.has(this.#idIn(row)));
    const listed = new Set(withId.map((row) => this.#idIn(row)));
    const nameColumns = columnsCalled(NAME_HEADINGS, this.#headings);
    return {
      bytes: this.#encoded([...this.#rows.slice(0, this.#headingRow + 1), ...people]),
      filled: withId.length - unmatched.length,
      unmatchedRows: unmatched.map((row) =>
        [...nameColumns.map((at) => row[at]), `(${row[this.#idColumn]})`].join(" "),
      ),
      unmatchedStudents: [...scores.keys()].filter(({ id }) => !listed.has(idKey(id))),
    };
  }

  /** UTF-8, with a BOM if the export had one. Blackboard's UTF-16 export is written as UTF-16 again. */
  #encoded(rows: readonly string[][]): Uint8Array {
    const text = rows.map((row) => dsvFormat(this.#separator).formatRow(row) + this.#lineEnd).join("");
    const [first] = this.#bytes;
    if (first !== 0xff) return new TextEncoder().encode(first === 0xef ? `\ufeff${text}` : text);
    return new Uint8Array(Uint16Array.from(`\ufeff${text}`.split(""), (unit) => unit.charCodeAt(0)).buffer);
  }
}
