import type { Dice } from "../../../dice/Dice.js";
import { ALL_ROLLS } from "../../../dice/Dice.js";
import { FACES, type Faces } from "../../../dice/faces.js";
import { oddDieOf } from "../../../games/duel/hands.js";

// A draft writes a roll as `1-2-3`, from its lowest face to its highest.

export function rollKey(faces: readonly number[]): string {
  return faces.join("-");
}

export function facesOfRoll(roll: string): Faces {
  const [low, middle, high] = roll.split("-").map(Number);
  return [low, middle, high];
}

export function rollsWhere(fits: (dice: Dice) => boolean): string[] {
  return [...new Set(ALL_ROLLS.filter(fits).map((dice) => rollKey(dice.sorted())))];
}

/** For each face, the pairs that have it as their odd die. */
const POINTS = FACES.map((face) => rollsWhere((dice) => oddDieOf(dice) === face));

export function rollsOfPoint(point: number): readonly string[] {
  return POINTS[point - 1];
}

/** The point whose pairs are just these rolls, if there is one. */
export function pointOfRolls(rolls: readonly string[]): number | undefined {
  return FACES.find((point) => String(rollsOfPoint(point).toSorted()) === String(rolls.toSorted()));
}
