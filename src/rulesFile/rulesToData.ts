import type { NamedFace } from "../dice/faces.js";
import type { DuelRules } from "../games/duel/rules.js";
import { checkedRules, type RuleSet } from "../games/RuleSet.js";
import { formatOdds, type Payout } from "../games/table/payouts.js";
import { type Bet, type Case, runsOf, type TableRules } from "../games/table/rules.js";
import type { BetData, CaseData, WrittenOdds, WrittenTotals } from "./RulesFile.js";

export interface TableData extends Omit<TableRules, "bets" | "faces"> {
  readonly faces?: readonly (string | NamedFace)[];
  readonly bets: Readonly<Record<string, BetData>>;
}

/** A rule set as a rules file has it. Keys that do not apply are `undefined`. */
export type RulesData = DuelRules | TableData;

function writtenOdds(payout: Payout): WrittenOdds {
  if (payout === "lose") return payout;
  return payout.stake === 1 ? payout.win : formatOdds(payout);
}

function writtenTotals(totals: readonly number[]): WrittenTotals {
  const runs = runsOf(totals).map(([lowest, highest]) =>
    lowest === highest ? lowest : `${lowest}-${highest}`,
  );
  return runs.length === 1 ? runs[0] : runs;
}

function caseToData({ totals, rolls, pays }: Case): CaseData {
  return { totals: totals && writtenTotals(totals), rolls, pays: writtenOdds(pays) || "push" };
}

function conditionToData(bet: Bet): BetData {
  switch (bet.when) {
    case "face":
      return { pays: bet.pays.map(writtenOdds) };
    case "two-faces":
      return { pays: bet.tiers?.map(writtenOdds) ?? writtenOdds(bet.pays) };
    case "any-triple":
      return { pays: writtenOdds(bet.pays) };
    case "total":
      return {
        totals: writtenTotals(bet.totals),
        triplesLose: bet.triplesLose || undefined,
        pays: writtenOdds(bet.pays),
      };
    case "rolls":
      return { rolls: bet.rolls, pays: writtenOdds(bet.pays) };
    case "cases":
      return { cases: bet.cases.map(caseToData) };
  }
}

export function betsToData(bets: readonly Bet[]): Record<string, BetData> {
  return Object.fromEntries(
    bets.map((bet) => {
      const { name, when, label, description, maxBet } = bet;
      return [name, { when, ...conditionToData(bet), label, description, maxBet }];
    }),
  );
}

/**
 * The whole rule set, with nothing inherited. `defineRules` reads it back. Saves and links hold it as JSON,
 * so the order of its keys is part of their formats.
 */
export function rulesToData(given: RuleSet): RulesData {
  const rules = checkedRules(given);
  const { name, currency, purse, maxBet } = rules;
  if (rules.kind === "duel") {
    const { kind, computerPurse, tries, pairScore, rerolls, lead, hands, noScore } = rules;
    return {
      name,
      kind,
      currency,
      purse,
      computerPurse,
      maxBet,
      tries,
      pairScore,
      rerolls,
      lead,
      hands,
      noScore,
    };
  }
  const faces = rules.faces?.map((face) => (face.symbol || face.also ? face : face.name));
  return {
    name,
    kind: rules.kind,
    currency,
    purse,
    minBet: rules.minBet,
    maxBet,
    faces,
    bets: betsToData(rules.bets),
  };
}

export function sameRules(one: RuleSet, other: RuleSet): boolean {
  return JSON.stringify(rulesToData(one)) === JSON.stringify(rulesToData(other));
}
