import type { Draft } from "../draft/Draft.js";

/** A stake on a spot. The spot is an id from `spotChoices`, so it survives a change of the bet's name. */
export interface WagerForm {
  readonly spot: string;
  readonly stake: string;
}

/** A plan as it stands in its form. An empty field leaves the matter to the rules. */
export interface PlanForm {
  /** At a table. */
  readonly bets: readonly WagerForm[];
  /** In a duel. */
  readonly stake: string;
  readonly purse: string;
  readonly computerPurse: string;
  readonly goal: string;
  readonly rounds: string;
  readonly maxBet: string;
  readonly strategies: readonly string[];
}

export interface NightForm {
  readonly betting: "random" | "known";
  readonly bets: readonly WagerForm[];
  readonly guests: string;
  readonly stake: string;
  readonly rounds: string;
  readonly safety: string;
}

/** One of the lab's documents. It goes by the name in its draft. */
export interface Design {
  readonly id: string;
  readonly draft: Draft;
  readonly plan: PlanForm;
  readonly night: NightForm;
  /** The game that it started from, which changed figures are compared with. */
  readonly origin: Draft;
  /** Where that came from: a game's name, a file's, or "a link". */
  readonly source: string;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
  readonly deleted: boolean;
}

export function titleOf({ draft }: Design): string {
  return draft.name.trim() || "Untitled";
}
