import { startingPurses } from "../../../games/duel/rules.js";
import { capOn } from "../../../games/table/rules.js";
import { DEFAULT_SAFETY } from "../../../plans/house/house.js";
import { decimal } from "../../../wording/figures.js";
import { type CheckedDraft, spotsById } from "../draft/CheckedDraft.js";
import type { Draft } from "../draft/Draft.js";

/** A stake on a spot. The spot is an id from `spotsById`, so it survives a change of the bet's name. */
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

export function designTitle({ draft }: Design): string {
  return draft.name.trim() || "Untitled";
}

/** A modest stake on the table's first spot. */
function openingBets(game: CheckedDraft): WagerForm[] {
  const { rules } = game;
  if (rules.kind === "duel") return [];
  const [spot] = spotsById(game).keys();
  const stake = Math.min(5 * rules.minBet, capOn(rules, rules.bets[0]), rules.purse);
  return [{ spot, stake: String(Number(stake.toFixed(2))) }];
}

export function openingPlan(game: CheckedDraft): PlanForm {
  const { rules } = game;
  const isDuel = rules.kind === "duel";
  return {
    bets: openingBets(game),
    stake: isDuel ? String(Math.ceil(Math.min(...Object.values(startingPurses(rules))) / 10)) : "",
    purse: "",
    computerPurse: "",
    goal: isDuel ? "" : String(2 * rules.purse),
    rounds: "",
    maxBet: "",
    strategies: ["flat", "martingale"],
  };
}

export function openingNight(game: CheckedDraft): NightForm {
  const bets = openingBets(game);
  const safety = `${decimal(100 * DEFAULT_SAFETY, 4)}%`;
  return { betting: "random", bets, guests: "8", stake: bets[0]?.stake ?? "", rounds: "30", safety };
}
