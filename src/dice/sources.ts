import { counted } from "../support/phrases.js";
import { TridiceError } from "../support/TridiceError.js";
import { checkFace, FACES } from "./faces.js";
import { seededWords } from "./seededWords.js";

/** Where a die gets its faces. Each call gives the next one, 1 to 6. */
export interface DiceSource {
  nextFace(): number;
}

// Web Crypto, which Node and every browser have as a global.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

const WORDS_PER_FACE = Math.floor(2 ** 32 / FACES.length);

/** Gives each face an equal share of the 32-bit words, and draws again on the four left over. */
export function facesFromWords(nextWord: () => number): DiceSource {
  return {
    nextFace(): number {
      for (;;) {
        const face = Math.floor((nextWord() >>> 0) / WORDS_PER_FACE) + 1;
        if (face <= FACES.length) return face;
      }
    },
  };
}

/** Faces from the system's secure random source. */
export function secureSource(): DiceSource {
  return facesFromWords(() => crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** The same seed gives the same faces on every platform and in every release. */
export function seededSource(seed: string | number): DiceSource {
  return facesFromWords(seededWords(String(seed)));
}

export function diceRanOut(faces: number, wayOut = ""): TridiceError {
  const cause = `The given dice ran out after ${counted(faces, "face")}.`;
  return new TridiceError("dice-ran-out", `${cause} The unfinished round moved no money.${wayOut}`);
}

/** The given faces in order, and then a refusal. */
export function scriptedSource(faces: readonly number[]): DiceSource {
  const script = faces.map(checkFace);
  let used = 0;
  return {
    nextFace(): number {
      if (used < script.length) return script[used++];
      throw diceRanOut(used);
    },
  };
}
