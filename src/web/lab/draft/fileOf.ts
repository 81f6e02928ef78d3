import type { Bet } from "../../../games/table/rules.js";
import { labelOf } from "../../../games/table/spots.js";
import { nameOfBet } from "./betName.js";
import type { BetDraft, CaseDraft, Draft, DuelDraft, HandDraft, NoScoreDraft, TableDraft } from "./Draft.js";
import { pointOfRolls } from "./rolls.js";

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
