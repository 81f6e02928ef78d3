import { ALL_ROLLS } from "../dice/rolls.js";
import { seedState } from "../dice/seedState.js";
import type { Course } from "../plan/Course.js";
import { fillWords, rollsFromWords, seedBlock } from "./rolls.js";
import { Referee } from "./turnTable.js";

const WORDS_AT_A_TIME = 256;

/** Throws real rolls against the rules, a few hundred at a time, and holds the rounds' outcomes. */
export class Dealer {
  readonly outcomes = new Uint8Array(3 * WORDS_AT_A_TIME);
  /** The outcomes from `next` up to `count` have not been used. */
  next = 0;
  count = 0;
  readonly #seed: readonly number[];
  readonly #state = new Int32Array(4);
  readonly #words = new Uint32Array(WORDS_AT_A_TIME);
  readonly #meaning: Uint8Array;
  readonly #referee: Referee | undefined;

  constructor({ rules, outcomeOfRoll }: Pick<Course, "rules" | "outcomeOfRoll">, seed: string) {
    this.#seed = seedState(seed);
    this.#meaning = outcomeOfRoll ?? Uint8Array.from(ALL_ROLLS.keys());
    this.#referee = rules.kind === "duel" ? new Referee(rules) : undefined;
  }

  startBlock(block: number): void {
    seedBlock(this.#state, this.#seed, block);
    this.#referee?.dropOpenTurn();
    this.next = this.count = 0;
  }

  /** Makes sure that at least one outcome is waiting. */
  topUp(): void {
    while (this.next === this.count) {
      fillWords(this.#state, this.#words);
      const rolls = rollsFromWords(this.#words, this.#meaning, this.outcomes);
      this.count = this.#referee ? this.#referee.judge(this.outcomes, rolls) : rolls;
      this.next = 0;
    }
  }
}
