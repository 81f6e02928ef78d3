import { checkWholeDollars, type DuelRules, startingPurses } from "../../../games/duel/rules.js";
import { checkedRules } from "../../../games/RuleSet.js";
import { checkCoversMinBet } from "../../../games/table/checkedTable.js";
import type { TableRules } from "../../../games/table/rules.js";
import { checkSpotLimits, place } from "../../../games/table/wagers.js";
import { parseMoney } from "../../../money/amounts.js";
import { checkStartingPurse } from "../../../money/cents.js";
import type { Refusal } from "../../../plans/answer.js";
import { checkPlan } from "../../../plans/checkPlan.js";
import { MAX_ROUNDS, type Plan } from "../../../plans/Plan.js";
import { preparePlan } from "../../../plans/preparePlan.js";
import { STRATEGY_NAMES, type StrategyName } from "../../../plans/strategies.js";
import { parseCount } from "../../../support/errors.js";
import { refusalOf } from "../../notices.js";
import type { PlanForm } from "../designs/Design.js";
import type { Game } from "../draft/Game.js";
import { inField, refuseField } from "../parts/readForm.js";
import { readWagers } from "./Wagers.js";

export const PLAN_LABELS = {
  stake: "Base stake",
  purse: "Your purse",
  computerPurse: "Computer's",
  goal: "Goal",
  rounds: "Round limit",
  maxBet: "Largest stake",
} as const;

export type PlanKey = keyof typeof PLAN_LABELS;

/** A plan for each ticked strategy that can be played, and why the others cannot. */
export interface TickedPlans {
  readonly plans: readonly Plan[];
  readonly refusals: readonly Refusal[];
}

export function strategiesFor({ rules }: Game): StrategyName[] {
  return STRATEGY_NAMES.filter((name) => rules.kind === "table" || name !== "optimal");
}

function optional(form: PlanForm, key: PlanKey, read: (text: string) => number): number | undefined {
  return form[key].trim() === "" ? undefined : inField([key], PLAN_LABELS[key], form[key], read);
}

/** The purses go into the rules, as a plan's own `purse` would set both. */
function duelPlan(form: PlanForm, rules: DuelRules): Plan {
  const whole = (text: string): number => checkWholeDollars(parseMoney(text, rules.currency));
  const readPurse = (text: string): number => checkStartingPurse(whole(text));
  const { human, computer } = startingPurses(rules);
  const stake = inField(["stake"], PLAN_LABELS.stake, form.stake, whole);
  const purse = optional(form, "purse", readPurse) ?? human;
  const computerPurse = optional(form, "computerPurse", readPurse) ?? computer;
  return {
    rules: checkedRules({ ...rules, purse, computerPurse }),
    stake,
    maxBet: optional(form, "maxBet", whole),
  };
}

function tablePlan(form: PlanForm, game: Game, rules: TableRules, needsBets: boolean): Plan {
  const money = (text: string): number => parseMoney(text, rules.currency);
  const maxBet = optional(form, "maxBet", (text) => {
    checkCoversMinBet(rules, "this", money(text));
    return money(text);
  });
  const capped = { ...rules, maxBet: maxBet ?? rules.maxBet };
  return {
    rules,
    bets: needsBets
      ? readWagers(game, form.bets, (wager) => checkSpotLimits(capped, place(rules, [wager])))
      : [],
    purse: optional(form, "purse", (text) => checkStartingPurse(money(text))),
    goal: optional(form, "goal", money),
    maxBet,
  };
}

/** For `readForm`. */
export function readPlanForm(form: PlanForm, game: Game): TickedPlans {
  const { rules } = game;
  const strategies = strategiesFor(game).filter((name) => form.strategies.includes(name));
  if (strategies.length === 0) refuseField(["strategies"], "Strategies", "Tick one or more to compare.");
  const needsBets = strategies.some((strategy) => strategy !== "optimal");
  const shared: Plan = {
    ...(rules.kind === "duel" ? duelPlan(form, rules) : tablePlan(form, game, rules, needsBets)),
    rounds: optional(form, "rounds", (text) => parseCount(PLAN_LABELS.rounds, text, MAX_ROUNDS, 0)),
  };
  if (rules.kind === "table" && shared.goal === undefined && shared.rounds === undefined) {
    refuseField(["goal"], PLAN_LABELS.goal, "Give a goal, a round limit or both.");
  }

  const checked = strategies.map((strategy): Refusal => {
    const choosesBets = strategy === "optimal";
    const plan = { ...shared, strategy, ...(choosesBets && { bets: [] }) };
    return { plan, message: refusalOf(() => (choosesBets ? checkPlan : preparePlan)(plan)) };
  });
  return {
    plans: checked.filter(({ message }) => !message).map(({ plan }) => plan),
    refusals: checked.filter(({ message }) => message),
  };
}
