import type { DuelRules } from "../games/duel/rules.js";
import type { RuleSet } from "../games/RuleSet.js";
import { formatOdds, type Payout } from "../games/table/payouts.js";
import { type Bet, runsOf, type TableRules } from "../games/table/rules.js";

export type WrittenOdds = number | string;

export interface BetData {
  readonly when: Bet["when"];
  readonly totals?: number | string | readonly (number | string)[];
  readonly triplesLose?: boolean;
  readonly rolls?: readonly (readonly number[])[];
  readonly pays: WrittenOdds | readonly WrittenOdds[];
  readonly label?: string;
  readonly maxBet?: number;
}

export interface TableData extends Omit<TableRules, "bets"> {
  readonly bets: Readonly<Record<string, BetData>>;
}

/** A rule set as a rules file has it. Keys that do not apply are `undefined`. */
export type RulesData = DuelRules | TableData;

function writtenOdds(payout: Payout): WrittenOdds {
  if (payout === "lose") return payout;
  return payout.stake === 1 ? payout.win : formatOdds(payout);
}

function writtenTotals(totals: readonly number[]): BetData["totals"] {
  const runs = runsOf(totals).map(([lowest, highest]) =>
    lowest === highest ? lowest : `${lowest}-${highest}`,
  );
  return runs.length === 1 ? runs[0] : runs;
}

function betToData(bet: Bet): BetData {
  return {
    when: bet.when,
    ...(bet.when === "total" && {
      totals: writtenTotals(bet.totals),
      triplesLose: bet.triplesLose || undefined,
    }),
    ...(bet.when === "rolls" && { rolls: bet.rolls }),
    pays: bet.when === "face" ? bet.pays.map(writtenOdds) : writtenOdds(bet.pays),
    label: bet.label,
    maxBet: bet.maxBet,
  };
}

/** The whole rule set, with nothing inherited. `defineRules` reads it back. */
export function rulesToData(rules: RuleSet): RulesData {
  const { name, currency, purse, maxBet } = rules;
  if (rules.kind === "duel") {
    const { kind, computerPurse, tries, pairScore, rerolls, lead } = rules;
    return { name, kind, currency, purse, computerPurse, maxBet, tries, pairScore, rerolls, lead };
  }
  const bets = Object.fromEntries(rules.bets.map((bet) => [bet.name, betToData(bet)]));
  return { name, kind: rules.kind, currency, purse, minBet: rules.minBet, maxBet, bets };
}

export function sameRules(one: RuleSet, other: RuleSet): boolean {
  return JSON.stringify(rulesToData(one)) === JSON.stringify(rulesToData(other));
}
