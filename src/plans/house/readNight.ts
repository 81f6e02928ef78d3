import type { RuleSet } from "../../games/RuleSet.js";
import { parseWagers } from "../../games/table/parseWagers.js";
import { parseMoney } from "../../money/amounts.js";
import { parseShare } from "../../odds/fractions.js";
import { parseCount } from "../../support/errors.js";
import { checkHasHouse, DEFAULT_SAFETY, MAX_GUESTS, MAX_THROWS, type Night } from "./house.js";

/** A night as it was typed, in options or in a form. */
export interface TypedNight {
  readonly rounds: string;
  readonly bet?: readonly string[];
  readonly guests?: string;
  readonly stake?: string;
  readonly safety?: string;
}

export function readNight(rules: RuleSet, typed: TypedNight): Night & { readonly safety: number } {
  checkHasHouse(rules);
  return {
    rules,
    rounds: parseCount("Rounds", typed.rounds, MAX_THROWS),
    bets: typed.bet?.flatMap((line) => parseWagers(rules, line)),
    guests: typed.guests === undefined ? undefined : parseCount("Guests", typed.guests, MAX_GUESTS),
    stake: typed.stake === undefined ? undefined : parseMoney(typed.stake, rules.currency),
    safety: typed.safety === undefined ? DEFAULT_SAFETY : parseShare(typed.safety).valueOf(),
  };
}
