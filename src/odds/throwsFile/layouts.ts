import { parseFace } from "../../dice/faces.js";
import { TridiceError } from "../../support/errors.js";
import { counted, looseForm, quote } from "../../support/text.js";
import { cellsOf, type Row, wordsOf } from "./rows.js";

/** Reads a row's throws, each of one face or three. */
export type Layout = (text: string) => number[][];

const SEPARATORS: readonly string[] = ["\t", ";", ",", "|"];

const DIE_COLUMNS: readonly RegExp[] = [
  /^((first|1st)(die|dice)?|(d|die|dice)#?[1a])$/,
  /^((second|2nd)(die|dice)?|(d|die|dice)#?[2b])$/,
  /^((third|3rd)(die|dice)?|(d|die|dice)#?[3c])$/,
];

/** Enough rows to tell a file's layout from a slip in one of them. */
const SAMPLE = 200;
const FEWEST_TO_DOUBT = 8;

const OTHER_COLUMNS = "To keep other columns, head the dice first, second and third.";

function refuse(fault: string): never {
  throw new TridiceError("bad-face", fault);
}

/** `332` is three faces. */
function facesOf(words: readonly string[]): number[] {
  return (words.length === 1 && /^\d{3}$/.test(words[0]) ? [...words[0]] : words).map(parseFace);
}

function throwOf(words: readonly string[]): number[] {
  const faces = facesOf(words);
  return faces.length === 3 ? faces : refuse(`A throw has 3 faces, and this has ${faces.length}.`);
}

/** A duel's `history --csv`, where a cell lists a player's throws: `1 3 5 / 2 2 3`. */
function duelLayout(separator: string, columns: readonly number[]): Layout {
  return (text) => {
    const cells = cellsOf(text, separator);
    return columns
      .flatMap((column) => (cells[column] ?? refuse("The row is cut short.")).split("/"))
      .filter((thrown) => thrown !== "")
      .map((thrown) => throwOf(wordsOf(thrown)));
  };
}

/** Three columns are the dice. With a `round` column, the rows of one throw's players count once. */
function columnLayout(separator: string, columns: readonly number[], round?: number): Layout {
  const seen = new Set<number>();
  return (text) => {
    const cells = cellsOf(text, separator);
    const faces = throwOf(columns.flatMap((column) => wordsOf(cells[column] ?? "")));
    if (round === undefined) return [faces];
    if (!(Number(cells[round]) > 0)) refuse(`${quote(cells[round])} is not the number of a round.`);
    const key = 1000 * Number(cells[round]) + 100 * faces[0] + 10 * faces[1] + faces[2];
    if (seen.has(key)) return [];
    seen.add(key);
    return [faces];
  };
}

/** The layout of a file whose header picks the dice out from among other columns. */
export function layoutNamedBy(header: string): Layout | undefined {
  const separator = SEPARATORS.find((each) => header.includes(each));
  if (separator === undefined) return undefined;
  const names = cellsOf(header, separator).map(looseForm);
  const throws = ["throws", "computerthrows"].map((name) => names.indexOf(name));
  if (!throws.includes(-1)) return duelLayout(separator, throws);

  const dice = DIE_COLUMNS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (dice.includes(-1) || names.findLastIndex(Boolean) < dice.length) return undefined;
  const isHistory = names.includes("round") && names.includes("net");
  return columnLayout(separator, dice, isHistory ? names.indexOf("round") : undefined);
}

function commonest(values: readonly number[]): number {
  const times = (value: number): number => values.filter((each) => each === value).length;
  return values.reduce((best, value) => ((times(value) - times(best) || value - best) > 0 ? value : best));
}

/** Row numbers mostly go one way. Faces go up and down. */
function looksThrown(column: readonly string[]): boolean {
  if (column.length < FEWEST_TO_DOUBT || !column.every((word) => /^([1-6]|[1-6]{3})$/.test(word)))
    return false;
  const steps = column.slice(1).map((word, at) => Math.sign(Number(word) - Number(column[at])));
  return [1, -1].every((way) => steps.filter((step) => step === way).length > steps.length / 4);
}

/** The layout that most rows have: one face or three, with or without a row number before them. */
export function layoutOf(rows: readonly Row[]): Layout {
  const sample = rows.slice(0, SAMPLE).map(({ text }) => wordsOf(text));
  // A lone 332 counts as the three numbers that it stands for, so that a file may mix the two.
  const widthOf = (words: readonly string[]): number =>
    words.length <= 2 && /^\d{3}$/.test(words[words.length - 1]) ? words.length + 2 : words.length;
  const width = commonest(sample.map(widthOf));
  const isNumbered = width % 2 === 0;
  const isTooWide = width > 4 || (isNumbered && looksThrown(sample.map(([first]) => first)));

  return (text) => {
    const words = wordsOf(text);
    const found = counted(widthOf(words), "number");
    const stray = words.find((word) => !/^-?[\d.]+$/.test(word));
    if (stray)
      refuse(`${quote(stray)} is not a face. ${words.length > 3 ? OTHER_COLUMNS : "Faces are 1 to 6."}`);
    if (isTooWide) {
      const unnumbered = width > 4 ? "" : ", and the first is no row number";
      refuse(`It has ${found}${unnumbered}. Write one face or three on each row. ${OTHER_COLUMNS}`);
    }
    if (widthOf(words) !== width) {
      const wanted = `${isNumbered ? "a row number and " : ""}${width > 2 ? "three faces" : "one face"}`;
      refuse(`It has ${found}, and the other rows have ${wanted}.`);
    }
    return [facesOf(words.slice(Number(isNumbered)))];
  };
}
