import { FACES } from "../../../dice/faces.js";
import { handsOf } from "../../../games/duel/Combination.js";
import type { Hand } from "../../../games/duel/hands.js";
import type { DuelRules } from "../../../games/duel/rules.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { payoutsOf } from "../../../games/table/payoutOn.js";
import { netPerDollar, type Payout } from "../../../games/table/payouts.js";
import type { Bet, Case, TableRules } from "../../../games/table/rules.js";
import { labelOf } from "../../../games/table/spots.js";
import { capitalised } from "../../../support/text.js";
import { scoreName } from "../../../wording/hands.js";
import {
  type BetDraft,
  type CaseDraft,
  type Draft,
  type DuelDraft,
  type HandDraft,
  type NoScoreDraft,
  nameFromLabel,
  nameOfBet,
  pointOfRolls,
  rollKey,
  rollsOfPoint,
  type TableDraft,
} from "./Draft.js";
import { PAYOUT_CAPTIONS } from "./labels.js";

function written(value: string | number | undefined): string {
  return String(value ?? "");
}

/** Odds to 1 as a decimal where one is exact, such as 1.25, and otherwise as a fraction. */
export function payoutText(payout: Payout): string {
  if (payout === "lose") return payout;
  if (payout.win === 0) return "push";
  return 10_000 % payout.stake === 0 ? String(netPerDollar(payout)) : `${payout.win}/${payout.stake}`;
}

function caseDraft({ totals = [], rolls, pays }: Case, index: number): CaseDraft {
  return {
    key: String(index),
    when: rolls ? "rolls" : "total",
    totals,
    rolls: rolls?.map(rollKey) ?? [],
    pays: payoutText(pays),
  };
}

export function betDraft(bet: Bet): BetDraft {
  const label = labelOf(bet);
  const payouts = payoutsOf(bet).map(payoutText);
  return {
    key: bet.name,
    label,
    name: bet.name === nameFromLabel(label) ? "" : bet.name,
    when: bet.when,
    pays: PAYOUT_CAPTIONS[bet.when].map((_, index) => payouts[index] ?? ""),
    totals: bet.when === "total" ? bet.totals : [],
    triplesLose: bet.when === "total" && bet.triplesLose,
    rolls: bet.when === "rolls" ? bet.rolls.map(rollKey) : [],
    cases: bet.when === "cases" ? bet.cases.map(caseDraft) : [],
    maxBet: written(bet.maxBet),
    description: written(bet.description),
  };
}

function handDraft(
  { name, point, rolls = [], pays = 1, costs = 1, outright }: Hand,
  index: number,
): HandDraft {
  return {
    key: String(index),
    name: written(name),
    rolls: [...new Set([...rolls.map(rollKey), ...(point ? rollsOfPoint(point) : [])])],
    pays: written(pays),
    costs: written(costs),
    outright: written(outright),
  };
}

/** A duel's own hands, or else the standard ones, named where their throws would not say what they are. */
export function handDrafts(rules: DuelRules): HandDraft[] {
  return handsOf(rules)
    .map(handDraft)
    .map((hand, index, all) =>
      rules.hands || hand.rolls.length === 1 || pointOfRolls(hand.rolls)
        ? hand
        : { ...hand, name: capitalised(scoreName(rules, all.length - 1 - index)) },
    );
}

function duelPart(rules: DuelRules): Omit<DuelDraft, keyof TableDraft> {
  const { lead, rerolls, pairScore, hands, noScore } = rules;
  return {
    computerPurse: written(rules.computerPurse),
    tries: written(rules.tries),
    lead,
    rerolls,
    pairScore,
    ownHands: hands !== undefined,
    hands: hands ? handDrafts(rules) : [],
    noScore: { costs: written(noScore?.costs ?? 1), outright: written(noScore?.outright) },
  };
}

function tablePart({ minBet, faces, bets }: TableRules): Omit<TableDraft, keyof DuelDraft> {
  return {
    minBet: written(minBet),
    namedFaces: faces !== undefined,
    faces: FACES.map((_, index) => ({
      name: written(faces?.[index].name),
      symbol: written(faces?.[index].symbol),
      also: written(faces?.[index].also?.join(", ")),
    })),
    bets: bets.map(betDraft),
  };
}

/** A rule set as the form shows it. The same rules always give the same draft, keys included. */
export function draftOf(rules: RuleSet): Draft {
  const { name, currency } = rules;
  const common = { name, currency, purse: written(rules.purse), maxBet: written(rules.maxBet) };
  return rules.kind === "duel"
    ? { kind: "duel", ...common, ...duelPart(rules) }
    : { kind: "table", ...common, ...tablePart(rules) };
}

/** Leaves a key out when its field is empty, or has the value that goes without saying. */
function given(text: string, usual = ""): string | undefined {
  return text.trim() === usual ? undefined : text;
}

function throwsData({ when, totals, rolls }: BetDraft | CaseDraft): object {
  return { ...(when === "total" && { totals }), ...(when === "rolls" && { rolls }) };
}

function payoutsData({ when, pays, cases }: BetDraft): object {
  if (when === "cases") return { cases: cases.map((each) => ({ ...throwsData(each), pays: each.pays })) };
  return { pays: when === "face" || (when === "two-faces" && given(pays[1])) ? pays : pays[0] };
}

function betData(bet: BetDraft): object {
  const usualLabel = labelOf({ name: nameOfBet(bet) } as Bet);
  return {
    when: bet.when,
    label: given(bet.label, usualLabel),
    ...throwsData(bet),
    triplesLose: bet.when === "total" ? bet.triplesLose : undefined,
    ...payoutsData(bet),
    maxBet: given(bet.maxBet),
    description: given(bet.description),
  };
}

export function otherNames(also: string): string[] {
  return also.split(",").flatMap((name) => name.trim() || []);
}

function tableData({ minBet, namedFaces, faces, bets }: TableDraft): object {
  const named = faces.map(({ name, symbol, also }) => {
    const others = otherNames(also);
    return { name, symbol: given(symbol), also: others.length > 0 ? others : undefined };
  });
  return {
    minBet,
    faces: namedFaces ? named : undefined,
    bets: Object.fromEntries(bets.map((bet) => [nameOfBet(bet), betData(bet)])),
  };
}

function losingData({ costs, outright }: NoScoreDraft): object {
  return { costs: given(costs, "1"), outright: given(outright) };
}

function handData(hand: HandDraft): object {
  const point = pointOfRolls(hand.rolls);
  return {
    name: given(hand.name),
    ...(point ? { point } : { rolls: hand.rolls }),
    pays: given(hand.pays, "1"),
    ...losingData(hand),
  };
}

function duelData(draft: DuelDraft): object {
  const { tries, lead, rerolls, pairScore, ownHands, hands } = draft;
  const noScore = losingData(draft.noScore);
  return {
    computerPurse: given(draft.computerPurse),
    tries,
    lead,
    rerolls,
    pairScore,
    hands: ownHands ? hands.map(handData) : undefined,
    noScore: Object.values(noScore).some((value) => value !== undefined) ? noScore : undefined,
  };
}

/** A draft as the data of a rules file, unchecked. */
export function fileOf(draft: Draft): object {
  const { kind, name, currency, purse, maxBet } = draft;
  const ownKeys = draft.kind === "duel" ? duelData(draft) : tableData(draft);
  return { kind, name, currency, purse, maxBet: given(maxBet), ...ownKeys };
}
