import { capOn, type TableRules } from "../../games/table/rules.js";
import { spotsOfBet } from "../../games/table/spots.js";
import { facesText } from "./answers.js";

const EXAMPLE_STAKE = 5;

/** Two lines that this table takes: one bet, and two on one throw. */
export function exampleBets(rules: TableRules): [one: string, two: string] {
  const { bets, minBet, purse } = rules;
  const [first, last] = [bets[0], bets[bets.length - 1]].map((bet, at) => {
    const spots = spotsOfBet(bet);
    const { faces } = spots[bets.length === 1 && at === 1 ? 0 : 2] ?? spots[0];
    const stake = Math.max(minBet, Math.min(EXAMPLE_STAKE, purse, capOn(rules, bet)));
    const faceSaysAll =
      rules.faces && bet.when === "face" && bets.filter(({ when }) => when === "face").length === 1;
    return [faceSaysAll ? "" : bet.name, facesText(faces, rules), stake].filter(Boolean).join(" ");
  });
  return [first, `${last}, ${first}`];
}
