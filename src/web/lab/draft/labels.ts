import { capitalised } from "../../../support/text.js";
import { rollsText } from "../../../wording/rolls.js";
import type { BetDraft, HandDraft } from "./Draft.js";
import { facesOfRoll, pointOfRolls } from "./Draft.js";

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

/** A bet's `name`, as the form calls its label by that word. */
export const TYPED_AS = "Typed as";

/** The payouts that each kind of bet has. */
export const PAYOUT_CAPTIONS: Readonly<Record<BetDraft["when"], readonly string[]>> = {
  face: ["one die", "two dice", "three dice"],
  "two-faces": ["once each", "one twice"],
  "any-triple": [""],
  total: [""],
  rolls: [""],
  cases: [],
};

export function betTitle({ label }: BetDraft): string {
  return label.trim() || "Unnamed bet";
}

/** "Big pays", or "Single pays, for two dice". */
export function payoutLabel(bet: BetDraft, index: number): string {
  const caption = PAYOUT_CAPTIONS[bet.when][index];
  return `${betTitle(bet)} pays${caption ? `, for ${caption}` : ""}`;
}

export function handTitle({ name, rolls }: HandDraft): string {
  const point = pointOfRolls(rolls);
  const throws = point ? `point ${point}` : rollsText(rolls.map(facesOfRoll), undefined, 2);
  return name.trim() || capitalised(throws) || "Empty hand";
}
