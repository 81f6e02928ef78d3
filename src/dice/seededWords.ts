import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { seedState } from "./seedState.js";

/** The first words of the seed "tridice", from the definition of xoroshiro128+. */
const KNOWN = {
  seed: "tridice",
  words: [0xf9a1cbca, 0x43512f17, 0xb541d61c, 0x451f6302, 0xb9c9feec, 0x9a537412],
};

function wordsFrom(seed: string): () => number {
  const generator = xoroshiro128plusFromState(seedState(seed));
  return () => generator.next() >>> 0;
}

/**
 * A seed's 32-bit words, which must never change. How pure-rand reads a state is its own affair, so
 * package.json pins its version. An install can override even that, so it is tested before use.
 */
export function seededWords(seed: string): () => number {
  const known = wordsFrom(KNOWN.seed);
  if (KNOWN.words.every((word) => word === known())) return wordsFrom(seed);
  throw new Error(
    "The installed pure-rand would change every seeded game. Install the version that Tridice's package.json names.",
  );
}
