import { FACES, type Faces } from "../dice/faces.js";
import { chiSquareTail } from "./tails.js";

/** Pearson's chi-square test of whether each face comes up equally often. */
export interface FaceTest {
  /** For the faces 1 to 6. */
  readonly counts: readonly number[];
  readonly chiSquare: number;
  /** The chance that fair dice give counts this uneven or more so. */
  readonly pValue: number;
}

export interface DiceTest extends FaceTest {
  /** A test for each of the three dice, where the throws tell them apart. */
  readonly dice?: readonly FaceTest[];
}

/** Five of each face, the usual least for the chi-square test. */
export const FEWEST_FACES = 30;

/** Below this p-value, dice are called uneven. */
const UNEVEN_BELOW = 0.01;

/** Fair dice fall in order in a quarter of throws. This many leaves room for a slip of the pen. */
const SORTED_SHARE = 0.9;

export function facesIn(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function testCounts(counts: readonly number[]): FaceTest {
  const faces = facesIn(counts);
  // In whole numbers until the last step, so that 4.2 is not 4.199999999999999.
  const squares = counts.reduce((sum, count) => sum + (FACES.length * count - faces) ** 2, 0);
  const chiSquare = faces === 0 ? 0 : squares / (FACES.length * faces);
  return { counts, chiSquare, pValue: chiSquareTail(chiSquare) };
}

/** Counts throws of three dice as they come, so that millions need not be kept. */
export class ThrowTally {
  readonly #byDie = [0, 1, 2].map(() => FACES.map(() => 0));
  #rising = 0;
  #falling = 0;

  add([first, second, third]: Faces): void {
    this.#byDie[0][first - 1]++;
    this.#byDie[1][second - 1]++;
    this.#byDie[2][third - 1]++;
    if (first <= second && second <= third) this.#rising++;
    if (first >= second && second >= third) this.#falling++;
  }

  /** Throws written down in order say nothing of each die, so they are only tested together. */
  test(): DiceTest {
    const together = testCounts(FACES.map((_, at) => facesIn(this.#byDie.map((counts) => counts[at]))));
    const isSorted = Math.max(this.#rising, this.#falling) >= SORTED_SHARE * facesIn(this.#byDie[0]);
    return isSorted ? together : { ...together, dice: this.#byDie.map((counts) => testCounts([...counts])) };
  }
}

export function testThrows(throws: Iterable<Faces>): DiceTest {
  const tally = new ThrowTally();
  for (const faces of throws) tally.add(faces);
  return tally.test();
}

/** `among` is how many such tests were made, as each is another chance of a false alarm (Bonferroni). */
export function isUneven({ counts, pValue }: FaceTest, among = 1): boolean {
  return facesIn(counts) >= FEWEST_FACES && pValue * among < UNEVEN_BELOW;
}

/** Whether the faces together, or any one die's, are too uneven to put down to chance. */
export function looksUneven(test: DiceTest): boolean {
  return isUneven(test) || (test.dice ?? []).some((die, _, dice) => isUneven(die, dice.length));
}

/** The noncentrality at which the test, at `UNEVEN_BELOW`, finds a fault four times in five. */
const LIKELY_FOUND = 18.87;

/** The chance that one loaded face needs for a test of so many faces to be likely to find it. */
export function findableChance(faces: number): number {
  const fair = 1 / FACES.length;
  return fair + Math.sqrt((LIKELY_FOUND * fair * (1 - fair)) / faces);
}
