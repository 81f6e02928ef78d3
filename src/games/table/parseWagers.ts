import { meansTheMost, parseMoney, shareOfPurse } from "../../money/amounts.js";
import { sumOfDollars } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { printable } from "../../support/text.js";
import { labelFor, lineFor } from "./betReadings.js";
import { parseNamedBets, type TypedBet } from "./parseBets.js";
import type { TableRules } from "./rules.js";
import { spotsOfBet } from "./spots.js";
import type { TableGame } from "./TableGame.js";
import type { Wager } from "./wagers.js";

function complete(rules: TableRules, typed: TypedBet): { spot: string; amount: string } {
  const { bet, spot, amount } = typed;
  if (spot && amount !== undefined) return { spot: spot.name, amount };
  const missing = spot ? "an amount" : "its face or faces";
  const example = lineFor(rules, { bet, spot: spot ?? spotsOfBet(bet)[0], amount: "5" });
  throw new TridiceError("bad-bet", `${labelFor(rules, typed)} needs ${missing}, as in ${example}.`);
}

/** Reads bets that name their amounts in full, as a plan's do. It checks no limit. */
export function parseWagers(rules: TableRules, line: string): Wager[] {
  if (/^[\d.,\s\p{Sc}]+$/u.test(line) && !/\d\s+\d/.test(line)) {
    const [bet] = rules.bets;
    const example = lineFor(rules, { bet, spot: spotsOfBet(bet)[0], amount: printable(line.trim()) });
    throw new TridiceError("bad-bet", `A stake needs a spot, as in ${example}.`);
  }
  return parseNamedBets(rules, line)
    .map((typed) => complete(rules, typed))
    .map(({ spot, amount }) => ({ spot, stake: parseMoney(amount, rules.currency) }));
}

/**
 * Adds typed bets to those already down, and gives the whole set once the game allows it.
 * `half` is of what the bets before it leave, and `all` takes what all the others leave.
 */
export function wagersFor(
  game: Pick<TableGame, "rules" | "getPurse" | "getMaxStake" | "checkBets">,
  typed: readonly TypedBet[],
  alreadyDown: readonly Wager[] = [],
): Wager[] {
  const bets = typed.map((each) => complete(game.rules, each));
  const wagers = [...alreadyDown];
  for (const { spot, amount } of bets.filter(({ amount }) => !meansTheMost(amount))) {
    const left = Math.max(0, sumOfDollars([game.getPurse(), ...wagers.map(({ stake }) => -stake)]));
    wagers.push({ spot, stake: shareOfPurse(amount, left) ?? parseMoney(amount, game.rules.currency) });
  }
  for (const { spot } of bets.filter(({ amount }) => meansTheMost(amount))) {
    // With nothing left, asking for the minimum lets the game name the limit.
    wagers.push({ spot, stake: game.getMaxStake(spot, wagers) || game.rules.minBet });
  }
  return game.checkBets(wagers);
}
