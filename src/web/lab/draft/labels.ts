import { capitalised } from "../../../support/text.js";
import { rollsText } from "../../../wording/rolls.js";
import { BET_FORMS } from "./betKinds.js";
import { type BetDraft, type DiceDraft, facesOfRoll, type HandDraft, pointOfRolls } from "./Draft.js";

// The form and its errors take their words from here, so an error names a field as it is labelled.

export const LABELS = {
  name: "Name",
  currency: "Currency",
  purse: "Starting purse",
  computerPurse: "Computer's purse",
  minBet: "Minimum bet",
  maxBet: "Maximum bet",
  tries: "Tries a turn",
  lead: "Throws first",
  rerolls: "Rerolls",
  pairScore: "A pair scores",
  bets: "Bets",
  hands: "Hands",
  faces: "Faces",
  weights: "Weights",
  noScore: "No score",
  label: "Label",
  description: "Description",
  totals: "Totals",
  rolls: "Throws",
  cases: "Cases",
  pays: "Pays",
  costs: "Costs",
  outright: "Thrown first",
  symbol: "Symbol",
  also: "Other names",
} as const;

/** The label for a bet's `name`, which is what a player types to bet on it. */
export const TYPED_AS = "Typed as";

export function betTitle({ label }: BetDraft): string {
  return label.trim() || "Unnamed bet";
}

/** "Big pays", or "Single pays, for two dice". */
export function payoutLabel(bet: BetDraft, index: number): string {
  const caption = BET_FORMS[bet.when].captions[index];
  return `${betTitle(bet)} pays${caption ? `, for ${caption}` : ""}`;
}

export const DIE_TITLES = ["First die", "Second die", "Third die"];

/** "Second die", or "Each die" when all three have the same weights. */
export function dieTitle({ dice }: DiceDraft, die: number): string {
  return dice === "each" ? DIE_TITLES[die] : "Each die";
}

/** "Weight of 6", or "Second die, weight of 6". */
export function weightLabel(draft: DiceDraft, die: number, face: number): string {
  return draft.dice === "each" ? `${dieTitle(draft, die)}, weight of ${face}` : `Weight of ${face}`;
}

export function handTitle({ name, rolls }: HandDraft): string {
  const point = pointOfRolls(rolls);
  const throws = point ? `point ${point}` : rollsText(rolls.map(facesOfRoll), undefined, 2);
  return name.trim() || capitalised(throws) || "New hand";
}
