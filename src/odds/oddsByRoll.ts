import type Fraction from "fraction.js";
import type { Dice } from "../dice/Dice.js";
import { ALL_ROLLS } from "../dice/Dice.js";
import { checkedDuel } from "../games/duel/checkedDuel.js";
import type { DuelRules } from "../games/duel/rules.js";
import { scoreThrow } from "../games/duel/turn.js";
import { checkedTable } from "../games/table/checkedTable.js";
import { payoutOn } from "../games/table/payoutOn.js";
import type { TableRules } from "../games/table/rules.js";
import { spotsOf } from "../games/table/spots.js";
import { exactNet } from "./fractions.js";

/** An answer key for a table: every roll, with each spot's net per dollar under the spot's name. */
export function netsByRoll(rules: TableRules): { dice: Dice; nets: Record<string, Fraction> }[] {
  const spots = spotsOf(checkedTable(rules));
  return ALL_ROLLS.map((dice) => ({
    dice,
    nets: Object.fromEntries(spots.map((spot) => [spot.name, exactNet(payoutOn(spot, dice))])),
  }));
}

/** An answer key for a duel: every roll with its score. */
export function scoresByRoll(rules: DuelRules): { dice: Dice; score: number | undefined }[] {
  const checked = checkedDuel(rules);
  return ALL_ROLLS.map((dice) => ({ dice, score: scoreThrow(checked, dice).getScore() }));
}
