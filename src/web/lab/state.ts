import { batch, effect, signal } from "@preact/signals";
import { BUILT_IN } from "../../games/builtIn/builtIn.js";
import type { RuleSet } from "../../games/RuleSet.js";
import { CHUCK_A_LUCK } from "../../games/table/chuckALuckRules.js";
import { capOn } from "../../games/table/rules.js";
import { spotsOfBet } from "../../games/table/spots.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { type BetData, rulesToData, sameRules } from "../../rulesFile/rulesToData.js";
import { refusalOf } from "../notices.js";
import { readStored, writeStored } from "../storage.js";
import { formatLink, type PlanForm, parseLink, type Shared, type Tab } from "./link.js";

/** A rules file's data while it is being typed, when it need not make sense. */
export type Draft = Readonly<Record<string, unknown>> & { readonly bets?: Readonly<Record<string, BetData>> };

const STORED_LAB = "lab";
const STORED_UNDO = "lab-replaced";

/** The last rules that made sense. Every panel follows them. */
export const rules = signal<RuleSet>(CHUCK_A_LUCK);
export const draft = signal<Draft>({ ...rulesToData(CHUCK_A_LUCK) });
/** Why the draft makes no sense, if it does not. It starts with the path of the field at fault. */
export const draftFault = signal("");
export const planForm = signal<PlanForm>(openingPlan(CHUCK_A_LUCK));
export const chosenTab = signal<Tab>("Odds");
/** The visitor's own work as a link, once other rules have taken its place. */
export const replaced = signal(readStored(STORED_UNDO));

function openingPlan(ruleSet: RuleSet): PlanForm {
  const blank = { purse: "", goal: "", rounds: "", maxBet: "", strategies: ["flat", "martingale"] };
  if (ruleSet.kind === "duel") return { ...blank, bet: String(Math.ceil(ruleSet.purse / 10)) };
  const [bet] = ruleSet.bets;
  const stake = Math.min(5 * ruleSet.minBet, capOn(ruleSet, bet));
  return {
    ...blank,
    bet: `${Number(stake.toFixed(2))} on ${spotsOfBet(bet)[0].name.replace(":", " ")}`,
    goal: String(2 * ruleSet.purse),
  };
}

function show(shared: Pick<Shared, "rules"> & Partial<Shared>): void {
  batch(() => {
    rules.value = shared.rules;
    draft.value = { ...rulesToData(shared.rules) };
    draftFault.value = "";
    planForm.value = shared.plan ?? openingPlan(shared.rules);
    chosenTab.value = shared.tab ?? chosenTab.value;
  });
}

/** Puts other rules in the lab. Rules that are not simply a built-in game can be brought back. */
export function adopt(shared: Pick<Shared, "rules"> & Partial<Shared>): void {
  if (![shared, ...BUILT_IN].some((known) => sameRules(known.rules, rules.value)))
    replaced.value = currentLink();
  show(shared);
}

export function bringBack(): void {
  refusalOf(() => show(parseLink(replaced.value ?? "")));
  replaced.value = undefined;
}

export function editDraft(changes: Draft): void {
  batch(() => {
    draft.value = { ...draft.value, ...changes };
    draftFault.value = refusalOf(() => {
      rules.value = defineRules(draft.value);
    });
  });
}

/** The lab as a link's detail. */
export function currentLink(): string {
  return formatLink({ rules: rules.value, plan: planForm.value, tab: chosenTab.value });
}

const stored = readStored(STORED_LAB);
if (stored !== undefined) refusalOf(() => show(parseLink(stored)));

/** Why the lab will not survive a reload, if it will not. */
export const unsaved = signal<string | undefined>(undefined);
effect(() => {
  unsaved.value = writeStored(STORED_LAB, currentLink());
  writeStored(STORED_UNDO, replaced.value);
});
