import { chancesOf } from "../Outcome.js";
import { duelOutcomes } from "./outcomes.js";
import type { DuelRules } from "./rules.js";

/** The chances of a win, a tie and a loss as doubles. */
export function turnChances(rules: DuelRules): Record<"win" | "tie" | "lose", number> {
  const outcomes = duelOutcomes(rules);
  const chanceOf = (sign: number): number =>
    chancesOf(outcomes).reduce((sum, p, at) => sum + (Math.sign(outcomes[at].stakesWon) === sign ? p : 0), 0);
  return { win: chanceOf(1), tie: chanceOf(0), lose: chanceOf(-1) };
}
