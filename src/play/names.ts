import type { Side } from "../games/duel/rules.js";
import { TridiceError } from "../support/TridiceError.js";

export const DEFAULT_NAMES: Readonly<Record<Side, string>> = { human: "Player", computer: "Computer" };
export const LONGEST_PLAYER_NAME = 100;

/** A name as typed. An empty one takes the default. */
export function parseName(text: string, side: Side): string {
  const name = text.trim();
  if ([...name].length <= LONGEST_PLAYER_NAME) return name || DEFAULT_NAMES[side];
  throw new TridiceError("bad-option", `A name has at most ${LONGEST_PLAYER_NAME} characters.`);
}
