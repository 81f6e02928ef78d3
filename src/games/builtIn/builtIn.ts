import { looseForm } from "../../support/looseForm.js";
import { quote } from "../../support/printable.js";
import { suggest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import { DUEL, duelRules } from "../duel/rules.js";
import type { RuleSet } from "../RuleSet.js";
import { CHUCK_A_LUCK } from "../table/chuckALuckRules.js";
import { oddsOf } from "../table/payouts.js";
import { type Bet, EMPTY_TABLE, frozen } from "../table/rules.js";

export interface BuiltIn {
  readonly id: string;
  readonly about: string;
  readonly rules: RuleSet;
}

const MACAU_TOTALS: readonly Bet[] = [50, 18, 14, 12, 8, 6, 6, 6, 6, 8, 12, 14, 18, 50].map((pays, step) => ({
  name: `total-${4 + step}`,
  when: "total",
  totals: [4 + step],
  triplesLose: false,
  pays: oddsOf(pays),
}));

export const BUILT_IN: readonly BuiltIn[] = frozen([
  { id: "duel", about: "Outscore the computer and empty its purse", rules: DUEL },
  { id: "chuck-a-luck", about: "Bet on one throw of the dealer's dice", rules: CHUCK_A_LUCK },
  {
    id: "duel-reroll",
    about: "The duel with a choice: keep a score or throw again",
    rules: duelRules({ name: "Duel with rerolls", rerolls: true, lead: "toss" }),
  },
  {
    id: "cee-lo",
    about: "The street game, without a banker",
    rules: duelRules({ name: "Cee-lo", pairScore: "odd-die", tries: "unlimited" }),
  },
  {
    id: "sic-bo",
    about: "The casino's big table, at Macau payouts",
    rules: {
      ...EMPTY_TABLE,
      name: "Sic bo",
      bets: [
        ...CHUCK_A_LUCK.bets.filter(({ name }) => name === "big" || name === "small"),
        { name: "single", when: "face", pays: [oddsOf(1), oddsOf(2), oddsOf(3)] },
        { name: "double", when: "face", pays: ["lose", oddsOf(8), oddsOf(8)] },
        { name: "triple", when: "face", pays: ["lose", "lose", oddsOf(150)] },
        { name: "any-triple", when: "any-triple", pays: oddsOf(24) },
        { name: "combo", when: "two-faces", pays: oddsOf(5) },
        ...MACAU_TOTALS,
      ],
    },
  },
]);

export function findBuiltIn(id: string): RuleSet | undefined {
  return BUILT_IN.find((entry) => looseForm(entry.id) === looseForm(id))?.rules;
}

export function suggestBuiltIn(id: string): string {
  const ids = BUILT_IN.map((entry) => entry.id);
  return suggest(id, ids);
}

/** The built-in rule set of that name. */
export function builtInRules(id: "duel" | "duel-reroll" | "cee-lo"): RuleSet & { kind: "duel" };
export function builtInRules(id: "chuck-a-luck" | "sic-bo"): RuleSet & { kind: "table" };
export function builtInRules(id: string): RuleSet;
export function builtInRules(id: string): RuleSet {
  const rules = findBuiltIn(id);
  if (rules) return rules;
  throw new TridiceError("bad-rules", `There is no built-in rule set ${quote(id)}. ${suggestBuiltIn(id)}`);
}
