import { seedState } from "../../dice/seedState.js";
import type { Course } from "../Course.js";
import { fillWords, seedBlock } from "./generator.js";
import { BYTE_VALUES, Referee } from "./Referee.js";

const words = new Int32Array(256);

/**
 * The bytes that were dealt last. There is one buffer to a thread, because V8 drops its checks on
 * a typed array only when that is a constant of a module, and the checks double a round's time.
 */
export const dealt: Uint8Array = new Uint8Array(words.buffer);

/**
 * Throws real rolls against the rules, some hundreds at a time. A random byte below 216 is that
 * roll, and any other is a blank, to be passed over: no bias, and no division. In the duel, the
 * rolls are played out and replaced by the turns' verdicts.
 */
export class Dealer {
  /** The bytes of `dealt` from `next` up to `count` have not been used. */
  next = 0;
  count = 0;
  /** By byte: the outcome of the round, or `blank`. */
  readonly outcomeOfByte: Uint8Array;
  /** One more than the last outcome. */
  readonly blank: number;
  readonly #seed: readonly number[];
  readonly #state = new Int32Array(4);
  readonly #referee: Referee | undefined;

  constructor({ rules, chances, outcomeOfRoll }: Course, seed: string) {
    this.blank = chances.length;
    this.outcomeOfByte = new Uint8Array(BYTE_VALUES).fill(this.blank);
    this.outcomeOfByte.set(outcomeOfRoll ?? [...chances.keys()]);
    this.#seed = seedState(seed);
    this.#referee = rules.kind === "duel" ? new Referee(rules) : undefined;
  }

  startBlock(block: number): void {
    seedBlock(this.#state, this.#seed, block);
    this.#referee?.dropOpenTurn();
    this.next = this.count = 0;
  }

  /** Makes sure that at least one byte is waiting. */
  topUp(): void {
    while (this.next === this.count) {
      fillWords(this.#state, words);
      this.count = this.#referee?.judge(dealt) ?? dealt.length;
      this.next = 0;
    }
  }
}
