/** The most things that a table chooses between. */
export const COLUMNS = 2 ** 8;
const HEIGHT = 2 ** 24;

/** Shares the 2³² words out, each chance getting its part to within one word. */
function wordsFor(chances: readonly number[]): number[] {
  const whole = chances.reduce((sum, chance) => sum + chance, 0);
  let [chanceSoFar, wordsSoFar] = [0, 0];
  return Array.from({ length: COLUMNS }, (_, at) => {
    chanceSoFar += chances[at] ?? 0;
    const words = Math.round((chanceSoFar / whole) * COLUMNS * HEIGHT) - wordsSoFar;
    wordsSoFar += words;
    return words;
  });
}

/**
 * Walker's alias method, which turns one random word into one of up to 256 things, each with its own
 * chance. The word's low byte picks a column, and the rest a height in it. Low down is the column's own
 * thing, and above that is its alias.
 */
export class AliasTable {
  /** By column: its alias in the low byte, and in the rest the height at which that begins. */
  readonly #columns = new Int32Array(COLUMNS);

  constructor(chances: readonly number[]) {
    const words = wordsFor(chances);
    const short = [...words.keys()].filter((at) => words[at] < HEIGHT);
    const tall = [...words.keys()].filter((at) => words[at] >= HEIGHT);
    // Vose's construction: each short column is topped up from a tall one, which may then be short itself.
    for (const column of short) {
      const alias = tall[tall.length - 1];
      this.#columns[column] = (words[column] << 8) | alias;
      words[alias] -= HEIGHT - words[column];
      if (words[alias] < HEIGHT) short.push(tall.pop() as number);
    }
    // Those that are left are exactly full, and are their own alias.
    for (const column of tall) this.#columns[column] = column;
  }

  /** Replaces each random word by the number of the thing that it picks. */
  pickAll(words: Int32Array): void {
    const columns = this.#columns;
    for (let at = 0, count = words.length; at < count; at++) {
      const column = words[at] & 0xff;
      const entry = columns[column];
      // All ones if the height is below the alias, and else 0. A branch here would often be mispredicted.
      const isOwn = ((words[at] >>> 8) - (entry >>> 8)) >> 31;
      words[at] = (entry ^ ((entry ^ column) & isOwn)) & 0xff;
    }
  }
}
