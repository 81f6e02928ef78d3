import { meansTheMost, parseMoney } from "../../money/amounts.js";
import type { DiceGame } from "./DiceGame.js";

/** Reads a stake as people type it, and refuses one that the game would. */
export function parseStake(text: string, game: DiceGame): number {
  const stake = meansTheMost(text) ? game.getMaxStake() : parseMoney(text, game.rules.currency);
  game.checkStake(stake);
  return stake;
}
