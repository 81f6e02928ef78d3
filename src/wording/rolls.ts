import { type Faces, type NamedFace, nameOfFace } from "../dice/faces.js";
import { runsOf } from "../games/table/rules.js";
import { listOf, printable } from "../support/text.js";

const MOST_ROLLS_LISTED = 8;

/** "3-3-5", or "crown-crown-club" on picture dice. */
export function rollText(faces: readonly number[], named?: readonly NamedFace[]): string {
  return printable(faces.map((face) => nameOfFace(face, named)).join("-"));
}

/** "1-2-3, 4-5-6 or any three alike". A long list is cut short unless `most` allows it. */
export function rollsText(
  rolls: readonly Faces[],
  named?: readonly NamedFace[],
  most = MOST_ROLLS_LISTED,
): string {
  const mixed = rolls.filter(([low, , high]) => low !== high);
  const everyTriple = rolls.length - mixed.length === 6;
  const all = (everyTriple ? mixed : rolls).map((roll) => rollText(roll, named));
  const listed = all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} others`] : all;
  return listOf(everyTriple ? [...listed, "any three alike"] : listed, "or");
}

/** Ascending numbers as runs: 3, 4, 5, 9 gives "3-5" and "9". */
export function runTexts(numbers: readonly number[], through = "-"): string[] {
  return runsOf(numbers).map(([low, high]) => (low === high ? `${low}` : `${low}${through}${high}`));
}
