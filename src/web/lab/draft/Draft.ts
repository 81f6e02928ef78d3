import type { Bet } from "../../../games/table/rules.js";

// A draft is a rule set as it stands in the form. Its figures are text, so it can be kept half typed.
// Each row has a key that outlasts renaming and reordering, by which plans and comparisons find it.

export interface FaceDraft {
  readonly name: string;
  readonly symbol: string;
  /** Other names, with commas between them. */
  readonly also: string;
}

/** The throws that a bet or a case is about. Both lists are kept, so a change of kind loses neither. */
export interface Throws {
  readonly totals: readonly number[];
  /** Each from its lowest face to its highest, as `1-2-3`. */
  readonly rolls: readonly string[];
}

export interface CaseDraft extends Throws {
  readonly key: string;
  readonly when: "total" | "rolls";
  readonly pays: string;
}

export interface BetDraft extends Throws {
  readonly key: string;
  readonly label: string;
  /** Empty when it follows from the label. */
  readonly name: string;
  readonly when: Bet["when"];
  /** As many as its kind has: see `PAYOUT_CAPTIONS`. */
  readonly pays: readonly string[];
  readonly triplesLose: boolean;
  readonly cases: readonly CaseDraft[];
  readonly maxBet: string;
  readonly description: string;
}

export interface NoScoreDraft {
  readonly costs: string;
  readonly outright: string;
}

export interface HandDraft extends NoScoreDraft {
  readonly key: string;
  readonly name: string;
  readonly rolls: readonly string[];
  readonly pays: string;
}

interface CommonDraft {
  readonly name: string;
  readonly currency: string;
  readonly purse: string;
  readonly maxBet: string;
}

export interface TableDraft extends CommonDraft {
  readonly kind: "table";
  readonly minBet: string;
  readonly namedFaces: boolean;
  readonly faces: readonly FaceDraft[];
  readonly bets: readonly BetDraft[];
}

export interface DuelDraft extends CommonDraft {
  readonly kind: "duel";
  readonly computerPurse: string;
  readonly tries: string;
  readonly lead: string;
  readonly rerolls: boolean;
  readonly pairScore: string;
  readonly ownHands: boolean;
  readonly hands: readonly HandDraft[];
  readonly noScore: NoScoreDraft;
}

export type Draft = TableDraft | DuelDraft;

export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 36).toString(36)).join("");
}
