import { quote } from "../support/printable.js";
import { TridiceError } from "../support/TridiceError.js";

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** The faces of one throw, in the order the dice fell. */
export type Faces = readonly [number, number, number];

/** A face of a picture die. */
export interface NamedFace {
  readonly name: string;
  readonly symbol?: string;
  /** Other names that may be typed for it. */
  readonly also?: readonly string[];
}

/** A face as people see it: its name on picture dice, and otherwise its number. */
export function nameOfFace(face: number, named?: readonly NamedFace[]): string {
  return named?.[face - 1].name ?? String(face);
}

export function checkFace(face: unknown): number {
  if (FACES.includes(face as number)) return face as number;
  throw new TridiceError("bad-face", `${quote(face)} is not a face: faces are 1 to 6.`);
}

export function parseFace(text: string): number {
  return checkFace(/^\d{1,9}$/.test(text.trim()) ? Number(text) : text);
}

/** Reads faces as people type them: `3 3 2`, `332`, `3-3-2` or `3 3 2, 4 5 6`. */
export function parseFaces(text: string): number[] {
  // NFKC makes the full-width digits of East Asian keyboards plain.
  const words = text
    .normalize("NFKC")
    .split(/[\s,;]+|(?<=\d)[-–/](?=\d)/)
    .filter((word) => word !== "");
  return words.flatMap((word) => (/^\d+$/.test(word) ? [...word] : [word])).map(parseFace);
}
