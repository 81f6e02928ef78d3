import { meansTheMost, parseMoney } from "../../money/parseMoney.js";
import { TridiceError } from "../../support/TridiceError.js";
import { lineFor } from "./betReadings.js";
import { parseNamedBets, type TypedBet } from "./parseBets.js";
import type { TableRules } from "./rules.js";
import { findSpot, labelOf, spotsOfBet } from "./spots.js";
import type { TableGame } from "./TableGame.js";
import type { Wager } from "./wagers.js";

/** How a spot is typed: `single:3`, or on picture dice `crown` or `double:crown`. */
function exampleOf(rules: TableRules, { bet, spot = spotsOfBet(bet)[0] }: TypedBet): string {
  const line = lineFor(rules, { bet, spot, amount: "5" });
  return rules.faces && rules.bets.length === 1 && bet.when === "face" ? line.replace(/.*:/, "") : line;
}

function complete(rules: TableRules, typed: TypedBet): { spot: string; amount: string } {
  const { bet, spot, amount } = typed;
  if (spot && amount !== undefined) return { spot: spot.name, amount };
  const missing = spot
    ? `${findSpot(rules, spot.name).label} needs an amount`
    : `${labelOf(bet)} needs its face or faces`;
  throw new TridiceError("bad-bet", `${missing}, as in ${exampleOf(rules, typed)}.`);
}

/** Reads bets that name their amounts in full, as a plan's do. It checks no limit. */
export function parseWagers(rules: TableRules, line: string): Wager[] {
  if (/^[\d.,\s\p{Sc}]+$/u.test(line) && !/\d\s+\d/.test(line)) {
    throw new TridiceError(
      "bad-bet",
      `A stake needs a spot, as in ${spotsOfBet(rules.bets[0])[0].name}=${line.trim()}.`,
    );
  }
  return parseNamedBets(rules, line)
    .map((typed) => complete(rules, typed))
    .map(({ spot, amount }) => ({ spot, stake: parseMoney(amount, rules.currency) }));
}

/**
 * Adds typed bets to those already down, and gives the whole set once the game allows it.
 * `all` takes what the other bets leave.
 */
export function wagersFor(
  game: Pick<TableGame, "rules" | "getMaxStake" | "checkBets">,
  typed: readonly TypedBet[],
  alreadyDown: readonly Wager[] = [],
): Wager[] {
  const bets = typed.map((each) => complete(game.rules, each));
  const wagers = [...alreadyDown];
  for (const { spot, amount } of bets.filter(({ amount }) => !meansTheMost(amount))) {
    wagers.push({ spot, stake: parseMoney(amount, game.rules.currency) });
  }
  for (const { spot } of bets.filter(({ amount }) => meansTheMost(amount))) {
    // With nothing left, asking for the minimum lets the game name the limit.
    wagers.push({ spot, stake: game.getMaxStake(spot, wagers) || game.rules.minBet });
  }
  return game.checkBets(wagers);
}
