import { foldedName } from "../../dice/faces.js";
import { TridiceError } from "../../support/errors.js";
import { looseForm, quote, suggest } from "../../support/text.js";
import { DUEL } from "../duel/rules.js";
import type { RuleSet } from "../RuleSet.js";
import { CHUCK_A_LUCK } from "../table/ChuckALuck.js";
import { frozen } from "../table/rules.js";
import { CEE_LO_BANK, CHINCHIRORIN } from "./bankerDuels.js";
import { BAU_CUA, CROWN_AND_ANCHOR } from "./pictureDice.js";
import { SIC_BO } from "./sicBo.js";

export interface BuiltIn {
  readonly id: string;
  readonly about: string;
  readonly rules: RuleSet;
}

export const BUILT_IN: readonly BuiltIn[] = frozen([
  { id: "duel", about: "Outscore the computer and empty its purse", rules: DUEL },
  { id: "chuck-a-luck", about: "Bet on one throw of the dealer's dice", rules: CHUCK_A_LUCK },
  {
    id: "duel-reroll",
    about: "The duel with a choice: keep a score or throw again",
    rules: { ...DUEL, name: "Duel with rerolls", rerolls: true, lead: "toss" },
  },
  {
    id: "cee-lo",
    about: "The street game, without a banker",
    rules: { ...DUEL, name: "Cee-lo", pairScore: "odd-die", tries: "unlimited" },
  },
  { id: "sic-bo", about: "The casino's big table, at Macau payouts", rules: SIC_BO },
  { id: "cee-lo-bank", about: "Cee-lo against a banker, who can win or lose at once", rules: CEE_LO_BANK },
  { id: "chinchirorin", about: "Japan's banker game, where a hand can pay five times", rules: CHINCHIRORIN },
  { id: "crown-and-anchor", about: "The sailors' game, with picture dice", rules: CROWN_AND_ANCHOR },
  { id: "bau-cua", about: "Vietnam's New Year game of gourd, crab and fish", rules: BAU_CUA },
]);

export function findBuiltIn(id: string): RuleSet | undefined {
  return BUILT_IN.find((entry) => looseForm(entry.id) === looseForm(foldedName(id)))?.rules;
}

export function suggestBuiltIn(id: string): string {
  const ids = BUILT_IN.map((entry) => entry.id);
  return suggest(id, ids);
}

/** The built-in rule set of that name. */
export function builtInRules(
  id: "duel" | "duel-reroll" | "cee-lo" | "cee-lo-bank" | "chinchirorin",
): RuleSet & { kind: "duel" };
export function builtInRules(
  id: "chuck-a-luck" | "sic-bo" | "crown-and-anchor" | "bau-cua",
): RuleSet & { kind: "table" };
export function builtInRules(id: string): RuleSet;
export function builtInRules(id: string): RuleSet {
  const rules = findBuiltIn(id);
  if (rules) return rules;
  throw new TridiceError("bad-rules", `There is no built-in rule set ${quote(id)}. ${suggestBuiltIn(id)}`);
}
