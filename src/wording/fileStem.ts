const LONGEST = 30;

/** A rule set's name as the start of a file's name, safe on every system. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, LONGEST).join("");
}
