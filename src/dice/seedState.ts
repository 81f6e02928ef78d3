const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;

/** One step of SplitMix64: each input bit changes about half of the output bits. */
function mix(value: bigint): bigint {
  let bits = BigInt.asUintN(64, value + GOLDEN_GAMMA);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/**
 * Hashes a seed into four 32-bit words. A generator started from a small number as it stands
 * reaches only half of the opening throws. Saved games rely on this: it must never change.
 */
export function seedState(seed: string): number[] {
  let hash = 0n;
  // Keyboards differ in how they encode an accented letter.
  const text = seed.normalize("NFC");
  for (let index = 0; index < text.length; index++) hash = mix(hash ^ BigInt(text.charCodeAt(index)));
  return [mix(hash), mix(hash + GOLDEN_GAMMA)]
    .flatMap((half) => [half >> 32n, half])
    .map((word) => Number(BigInt.asIntN(32, word)));
}
