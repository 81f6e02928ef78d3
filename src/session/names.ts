import { quote } from "../support/printable.js";
import { TridiceError } from "../support/TridiceError.js";

/** By seat, in a duel against the computer. */
export const DEFAULT_NAMES: readonly string[] = ["Player", "Computer"];
export const LONGEST_PLAYER_NAME = 100;

function refuse(message: string): never {
  throw new TridiceError("bad-option", message);
}

/** A name as typed, or `fallback` if it is empty. */
export function parseName(text: string, fallback = ""): string {
  if (typeof text !== "string") refuse(`A name is text, not ${quote(text)}.`);
  const name = text.trim();
  if ([...name].length > LONGEST_PLAYER_NAME) refuse(`A name has at most ${LONGEST_PLAYER_NAME} characters.`);
  return name || fallback;
}

/** The names in a list such as `Ann, Bob, Cy`. */
export function splitNames(list: string): string[] {
  return list.split(/[,;，、\n]/).filter((name) => name.trim() !== "");
}
