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
