import { ALL_ROLLS, ROLL_COUNT } from "../dice/Dice.js";
import { caseFor, payoutOn, payoutsOf } from "../games/table/payoutOn.js";
import type { Bet, TableRules } from "../games/table/rules.js";
import { spotsOfBet } from "../games/table/spots.js";
import { quote } from "../support/text.js";
import { follow, type RulesWarning, remarkAt, type Value } from "./tree.js";

function usuallyLoses(bet: Bet): boolean {
  const [spot] = spotsOfBet(bet);
  return ALL_ROLLS.filter((dice) => payoutOn(spot, dice) === "lose").length > ROLL_COUNT / 2;
}

/** Some casinos print the stake first, as 1:150. A long shot that pays half its stake or less is likely that. */
function reversedOdds(bet: Bet, root: Value): RulesWarning[] {
  const payouts = payoutsOf(bet);
  return payouts.flatMap((odds, index) => {
    if (odds === "lose" || odds.win === 0 || odds.stake < 2 * odds.win || !usuallyLoses(bet)) return [];
    const steps =
      bet.when === "cases" ? ["cases", index, "pays"] : payouts.length > 1 ? ["pays", index] : ["pays"];
    const { at, value } = follow(root, ["bets", bet.name, ...steps]);
    if (value?.shape !== "text" || !/\d\s*(to|[-–:/])/i.test(value.text)) return [];
    const pays = `Odds of ${quote(value.text)} win ${odds.win} for every ${odds.stake} staked.`;
    return [remarkAt(at, `${pays} Did you mean "${odds.stake} to ${odds.win}"?`)];
  });
}

function hiddenCases(bet: Bet, root: Value): RulesWarning[] {
  if (bet.when !== "cases") return [];
  const reached = new Set(ALL_ROLLS.map((dice) => caseFor(bet.cases, dice)));
  const reason = "This case never counts, as the cases above it hold all of its throws.";
  return bet.cases.flatMap((each, index) =>
    reached.has(each) ? [] : [remarkAt(follow(root, ["bets", bet.name, "cases", index]).at, reason)],
  );
}

/** What a table's file says that its writer may not have meant. */
export function warningsAbout(rules: TableRules, root: Value): RulesWarning[] {
  const warnings = rules.bets.flatMap((bet) => [...reversedOdds(bet, root), ...hiddenCases(bet, root)]);
  return [...new Map(warnings.map((warning) => [warning.message, warning])).values()];
}
