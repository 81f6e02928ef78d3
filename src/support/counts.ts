import { grouped } from "./phrases.js";
import { quote } from "./printable.js";
import { TridiceError } from "./TridiceError.js";

export function checkCount(what: string, count: unknown, most: number, least = 1): number {
  if (typeof count === "number" && Number.isInteger(count) && count >= least && count <= most) return count;
  throw new TridiceError(
    typeof count === "number" && count > most ? "too-large" : "bad-option",
    `${what} must be a whole number from ${least} to the limit of ${grouped(most)}, not ${quote(count)}.`,
  );
}

/** Reads a count written as `1000`, `1,000`, `1_000` or `1e3`. */
export function parseCount(what: string, text: string, most: number, least = 1): number {
  const written = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(text.trim());
  return checkCount(what, written ? Number(text.replace(/[,_]/g, "")) : text, most, least);
}
