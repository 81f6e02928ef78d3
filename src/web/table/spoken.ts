import { formatMoney } from "../../money/amounts.js";
import type { Step } from "../../session/Progress.js";
import { houseText, paymentsOf } from "../../session/reports/payouts.js";
import { betResultText, throwText, wagerText } from "../../wording/table.js";
import type { Scene } from "./scene.js";

/** What a screen reader is told of a move. */
export function spokenText({ rules, together, seats, nameOf }: Scene, { move, round }: Step): string {
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  if (move.type === "lay") {
    const bets = seats[move.seat].bets.map((bet) => wagerText(rules, bet)).join(", ") || "No bets.";
    return together ? `${nameOf(move.seat)}: ${bets}` : bets;
  }
  if (!round) return "";
  const [[dice], [{ bets, purse }]] = [round.throws, round.results];
  const results = together
    ? paymentsOf(round).map(({ action, seat, amount }) => `${action} ${nameOf(seat)} ${money(amount)}`)
    : bets.map((bet) => betResultText(rules, bet, dice));
  const ending = together ? houseText(round, rules.currency) : `Purse ${money(purse)}.`;
  return [throwText(rules, dice), ...results, ending].join(". ");
}
