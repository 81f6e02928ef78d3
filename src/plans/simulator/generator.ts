/** xoshiro128** by Blackman and Vigna, written out so that its state stays in registers. */
export function fillWords(state: Int32Array, words: Int32Array): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let at = 0, count = words.length; at < count; at++) {
    const scrambled = Math.imul(b, 5);
    words[at] = Math.imul((scrambled << 7) | (scrambled >>> 25), 9);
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

/** The last step of MurmurHash3, which maps different words to different, unrelated words. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Gives each block of trials a generator of its own, so that it matters not which thread runs it. */
export function seedBlock(state: Int32Array, seed: readonly number[], block: number): void {
  let carried = block;
  for (let at = 0; at < state.length; at++) {
    carried = scramble(carried ^ seed[at]);
    state[at] = carried;
  }
}
