import type { Game } from "../games/Game.js";
import { refuseOption } from "../support/errors.js";
import { listOf, quote } from "../support/text.js";

/** By seat, in a duel against the computer. */
export const DEFAULT_NAMES: readonly string[] = ["Player", "Computer"];
export const LONGEST_PLAYER_NAME = 100;
const MOST_NAMES_LISTED = 3;

/** A name as typed, or `fallback` if it is empty. */
export function parseName(text: string, fallback = ""): string {
  if (typeof text !== "string") refuseOption(`A name is text, not ${quote(text)}.`);
  const name = text.trim();
  if ([...name].length > LONGEST_PLAYER_NAME)
    refuseOption(`A name has at most ${LONGEST_PLAYER_NAME} characters.`);
  return name || fallback;
}

/** The names in a list such as `Ann, Bob, Cy`. */
export function splitNames(list: string): string[] {
  return list.split(/[,;，、\n]/).filter((name) => name.trim() !== "");
}

/** Everyone's name, safe to print. Someone alone at a table has none. */
export function labelsOf(game: Game): string[] {
  return game.seats().flatMap(({ name }, seat) => (name === "" ? [] : [game.labelOf(seat)]));
}

/** "Ann against Hal" in a game of turns, or "Ann, Bob, Cy and 9 others". */
export function namesText(names: readonly string[], roundName: string): string {
  if (roundName === "turn") return names.join(" against ");
  if (names.length <= MOST_NAMES_LISTED + 1) return listOf(names, "and");
  return listOf([...names.slice(0, MOST_NAMES_LISTED), `${names.length - MOST_NAMES_LISTED} others`], "and");
}
