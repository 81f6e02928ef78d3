import type { RuleSet } from "../games/RuleSet.js";
import { spotsOn } from "../games/table/spots.js";
import { duelOdds } from "../odds/duelOdds.js";
import { netsByRoll, scoresByRoll } from "../odds/oddsByRoll.js";
import { oddsOfSpot } from "../odds/tableOdds.js";
import { scoreName } from "./hands.js";

/** Something that a throw can do: win a bet, or make a score. */
export interface Happening {
  readonly name: string;
  readonly chance: number;
  /** By position in `ALL_ROLLS`. */
  readonly onRoll: readonly boolean[];
}

export function happeningsOf(rules: RuleSet): Happening[] {
  if (rules.kind === "duel") {
    const rolls = scoresByRoll(rules);
    return duelOdds(rules)
      .scores.toReversed()
      .map(({ score, oneThrow }) => ({
        name: scoreName(rules, score),
        chance: oneThrow.valueOf(),
        onRoll: rolls.map((roll) => roll.score === score),
      }));
  }
  const rolls = netsByRoll(rules);
  return rules.bets
    .map((bet) => spotsOn(rules, bet))
    .map(([spot]) => ({
      name: spot.label,
      chance: oddsOfSpot(rules, spot).winChance.valueOf(),
      onRoll: rolls.map(({ nets }) => nets[spot.name].gt(0)),
    }));
}
