import type { Dice } from "../dice/Dice.js";
import { formatOdds, type Payout } from "../games/table/payouts.js";
import { type Bet, capOn, runsOf, type TableRules } from "../games/table/rules.js";
import { findSpot, payoutsOf } from "../games/table/spots.js";
import type { BetResult } from "../games/table/TableGame.js";
import type { Wager } from "../games/table/wagers.js";
import { toDollars } from "../money/cents.js";
import { formatMoney, formatNet } from "../money/formatMoney.js";
import { listOf } from "../support/phrases.js";

const MOST_ROLLS_LISTED = 8;

export function totalsText(totals: readonly number[]): string {
  return listOf(
    runsOf(totals).map(([low, high]) => (low === high ? low : `${low}-${high}`)),
    "or",
  );
}

export function winsWhen(bet: Bet): string {
  switch (bet.when) {
    case "face": {
      const counts = [1, 2, 3].filter((count) => bet.pays[count - 1] !== "lose");
      return `your face on ${listOf(counts, "or")} ${String(counts) === "1" ? "die" : "dice"}`;
    }
    case "two-faces":
      return "both of your two faces";
    case "cases":
      return "one of its cases";
    case "any-triple":
      return "all three alike";
    case "total":
      return `total ${totalsText(bet.totals)}${bet.triplesLose ? ", no triple" : ""}`;
    case "rolls": {
      const listed = bet.rolls.slice(0, MOST_ROLLS_LISTED).map((roll) => roll.join("-"));
      if (bet.rolls.length > listed.length) listed.push(`${bet.rolls.length - listed.length} others`);
      return `${listOf(listed, "or")}, any order`;
    }
  }
}

/** "30 to 1", or "1, 2 or 10 to 1". */
export function paysText(bet: Bet): string {
  const odds = payoutsOf(bet).filter((payout) => payout !== "lose");
  const written = odds.map(formatOdds);
  if (new Set(written).size === 1) return written[0];
  if (odds.some(({ stake }) => stake !== 1)) return listOf(written, "or");
  return `${listOf(
    odds.map(({ win }) => win),
    "or",
  )} to 1`;
}

/** "33 to 1, up to $5" when the bet has a cap of its own. */
export function paysAndCapText(rules: TableRules, bet: Bet): string {
  const cap = bet.maxBet === undefined ? "" : `, up to ${formatMoney(capOn(rules, bet), rules.currency)}`;
  return paysText(bet) + cap;
}

/** "total 8", or "triple, total 9". */
export function describeTableThrow(dice: Dice): string {
  return `${dice.isTriple() ? "triple, " : ""}total ${dice.addValues()}`;
}

export function wagerText(rules: TableRules, { spot, stake }: Wager): string {
  return `${formatMoney(stake, rules.currency)} on ${findSpot(rules, spot).label}`;
}

function reasonFor(rules: TableRules, { spot, payout }: BetResult, dice: Dice): string | undefined {
  const { bet, faces } = findSpot(rules, spot);
  if (bet.when === "face" && dice.countValues(faces[0]) > 0) {
    const count = dice.countValues(faces[0]);
    return count === 1 ? `one ${faces[0]}` : `${count === 2 ? "two" : "three"} ${faces[0]}s`;
  }
  const onTotal = bet.when === "total" && bet.totals.includes(dice.addValues());
  return onTotal && payout === "lose" ? "a triple" : undefined;
}

function verdictOf(payout: Payout): string {
  if (payout === "lose") return "loses";
  return payout.win === 0 ? "comes back" : `wins ${formatOdds(payout)}`;
}

/** "$5 on Single 3 wins 2 to 1 with two 3s: +$10" */
export function betResultText(rules: TableRules, result: BetResult, dice: Dice): string {
  const reason = reasonFor(rules, result, dice);
  const verdict = `${verdictOf(result.payout)}${reason ? ` with ${reason}` : ""}`;
  return `${wagerText(rules, result)} ${verdict}: ${formatNet(result.net, rules.currency)}`;
}

export function tableRulesText(rules: TableRules): string {
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const rounds = rules.bets.flatMap(payoutsOf).some((payout) => payout !== "lose" && payout.stake > 1);
  const limits =
    rules.maxBet === undefined
      ? `from ${money(rules.minBet)}`
      : `${money(rules.minBet)} to ${money(rules.maxBet)}`;
  return (
    "Put money on one or more bets, and the dealer throws three dice once. A win pays your stake " +
    `times the odds${rounds ? `, rounded down to ${money(toDollars(1))},` : ""} and you keep the stake. ` +
    `A loss costs the stake. Stakes on each spot: ${limits}.`
  );
}
