import { seedState } from "../../dice/sources.js";

/** The last step of MurmurHash3, which maps different words to different, unrelated words. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The generator xoshiro128** of Blackman and Vigna, written out so that its state stays in registers. */
export class Xoshiro128 {
  readonly #seed: readonly number[];
  readonly #state: Int32Array;

  /** Starts from four 32-bit words. */
  constructor(words: readonly number[]) {
    this.#seed = words;
    this.#state = Int32Array.from(words);
  }

  /** Moves to one of many unrelated streams that come from the same four words. */
  startStream(number: number): void {
    for (let at = 0; at < 4; at++) this.#state[at] = scramble(this.#seed[at] ^ scramble(number));
  }

  fill(words: Int32Array): void {
    const state = this.#state;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let d = state[3];
    for (let at = 0, count = words.length; at < count; at++) {
      const fives = Math.imul(b, 5);
      words[at] = Math.imul((fives << 7) | (fives >>> 25), 9);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }
}

/** An alias table chooses between this many things at most. */
const COLUMNS = 2 ** 8;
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

/** Runs are numbered from 0 up to, at most, this. */
export const MOST_RUNS = COLUMNS;

/** Without this limit, the run of a nearly certain outcome would grow for ever. */
const LONGEST_RUN = 64;

interface Run {
  readonly outcomes: readonly number[];
  readonly chance: number;
}

/**
 * Tunstall's code: replace the likeliest run by its continuations, while there is room.
 * Any long sequence of outcomes then splits into these runs in exactly one way.
 */
function runsOf(chances: readonly number[]): Run[] {
  const continuations = (run: Run): Run[] =>
    chances.map((chance, outcome) => ({ outcomes: [...run.outcomes, outcome], chance: run.chance * chance }));
  const runs = continuations({ outcomes: [], chance: 1 });
  while (runs.length + chances.length - 1 <= MOST_RUNS) {
    const likeliest = runs.reduce((best, run) => (run.chance > best.chance ? run : best));
    if (likeliest.outcomes.length === LONGEST_RUN) break;
    runs.splice(runs.indexOf(likeliest), 1, ...continuations(likeliest));
  }
  return runs;
}

/** Draws the outcomes of several rounds at once. Such a sequence is a *run*. */
export class Runs {
  readonly #runs: readonly Run[];
  readonly #table: AliasTable;
  readonly #generator: Xoshiro128;

  /** `chances` holds the chance of each outcome of one round. */
  constructor(chances: readonly number[], seed: string) {
    this.#runs = runsOf(chances);
    this.#table = new AliasTable(this.#runs.map(({ chance }) => chance));
    this.#generator = new Xoshiro128(seedState(seed));
  }

  /** A block's runs depend on the seed and its number alone. */
  startBlock(block: number): void {
    this.#generator.startStream(block);
  }

  /** Fills an array with the numbers of the next runs. */
  drawInto(runs: Int32Array): void {
    this.#generator.fill(runs);
    this.#table.pickAll(runs);
  }

  outcomesIn(run: number): readonly number[] {
    return this.#runs[run].outcomes;
  }
}
