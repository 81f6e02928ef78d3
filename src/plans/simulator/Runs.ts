import { seedState } from "../../dice/sources.js";
import { AliasTable, COLUMNS } from "./AliasTable.js";
import { Xoshiro128 } from "./Xoshiro128.js";

/** Runs are numbered from 0 up to, at most, this. */
export const MOST_RUNS = COLUMNS;

/** Where one outcome is all but certain, its run would otherwise never stop growing. */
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

  /** `chances` are by outcome of one round. */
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
