import type { VNode } from "preact";
import { checkWholeDollars, type DuelRules, startingPurses } from "../../../games/duel/rules.js";
import { checkedRules, type RuleSet } from "../../../games/RuleSet.js";
import type { TableRules } from "../../../games/table/rules.js";
import { checkCoversMinBet } from "../../../games/table/rules.js";
import { checkSpotLimits, place } from "../../../games/table/wagers.js";
import { parseMoney } from "../../../money/amounts.js";
import { checkStartingPurse } from "../../../money/cents.js";
import type { RefusedPlan } from "../../../plans/answer.js";
import { MAX_ROUNDS, type Plan, type StrategyName } from "../../../plans/Plan.js";
import { checkPlan, preparePlan } from "../../../plans/preparePlan.js";
import { STRATEGIES, STRATEGY_NAMES } from "../../../plans/strategies.js";
import { parseCount } from "../../../support/errors.js";
import { refusalOf } from "../../notices.js";
import { CheckField } from "../../parts/fields.js";
import type { PlanForm } from "../designs/Design.js";
import type { CheckedDraft } from "../draft/CheckedDraft.js";
import { FaultNote, Field } from "../parts/controls.js";
import { Readout } from "../parts/figures.js";
import { type Binding, inField, partOf, readForm, refuseField } from "../parts/forms.js";
import { useTask, WorkStatus } from "../work/Task.js";
import { PlanAnswer, planReadout } from "./PlanAnswer.js";
import { formOf, type PanelProps } from "./props.js";
import { readWagers, Wagers } from "./Wagers.js";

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
  readonly refusals: readonly RefusedPlan[];
}

export function strategiesFor({ rules }: CheckedDraft): StrategyName[] {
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

function tablePlan(form: PlanForm, game: CheckedDraft, rules: TableRules, needsBets: boolean): Plan {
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
export function readPlanForm(form: PlanForm, game: CheckedDraft): TickedPlans {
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

  const checked = strategies.map((strategy): RefusedPlan => {
    const choosesBets = strategy === "optimal";
    const plan = { ...shared, strategy, ...(choosesBets && { bets: [] }) };
    return { plan, message: refusalOf(() => (choosesBets ? checkPlan : preparePlan)(plan)) };
  });
  return {
    plans: checked.filter(({ message }) => !message).map(({ plan }) => plan),
    refusals: checked.filter(({ message }) => message),
  };
}

/** The fields that a game's plan has, each with what it stands for when empty. */
function fieldsOf(rules: RuleSet): Partial<Record<PlanKey, string>> {
  const limits = { rounds: "none", maxBet: String(rules.maxBet ?? "none") };
  if (rules.kind === "table") return { purse: String(rules.purse), goal: "none", ...limits };
  const { human, computer } = startingPurses(rules);
  return { stake: "", purse: String(human), computerPurse: String(computer), ...limits };
}

function Strategies({
  names,
  ticked,
}: {
  names: readonly StrategyName[];
  ticked: Binding<readonly string[]>;
}): VNode {
  const tick = (name: string, on: boolean): void =>
    ticked.update((old) => names.filter((other) => (other === name ? on : old.includes(other))));
  return (
    <fieldset class="strategies">
      <legend>Strategies</legend>
      {names.map((name) => (
        <div key={name}>
          <CheckField
            label={STRATEGIES[name].title}
            checked={ticked.value.includes(name)}
            onChange={(on) => tick(name, on)}
          />
          <small>{STRATEGIES[name].summary}</small>
        </div>
      ))}
      <FaultNote fault={ticked.fault} />
    </fieldset>
  );
}

export function PlanPanel({ design, game, original }: PanelProps): VNode {
  const { value: ticked, fault } = readForm(() => readPlanForm(design.plan, game));
  const was = original && readForm(() => readPlanForm(design.plan, original)).value?.plans;
  const work = useTask(
    "plans",
    ticked?.plans.length ? { now: ticked.plans, was: was?.length ? was : undefined } : undefined,
  );
  const plan = formOf(design, "plan", fault);
  const busy = work.status === "working";
  return (
    <>
      <Readout {...planReadout(work.result)} busy={busy} />
      {game.rules.kind === "table" && <Wagers legend="Base bets" bets={partOf(plan, "bets")} game={game} />}
      <div class="fields">
        {(Object.entries(fieldsOf(game.rules)) as [PlanKey, string][]).map(([key, placeholder]) => (
          <Field
            key={key}
            label={PLAN_LABELS[key]}
            text={partOf(plan, key)}
            placeholder={placeholder}
            numeric
          />
        ))}
      </div>
      <Strategies names={strategiesFor(game)} ticked={partOf(plan, "strategies")} />
      {ticked?.refusals.map(({ plan: { strategy = "flat" }, message }) => (
        <p class="warning" key={strategy}>
          {STRATEGIES[strategy].title} is left out. {message}
        </p>
      ))}
      <WorkStatus work={work} />
      {work.result && (
        <div class="answer" aria-busy={busy}>
          <PlanAnswer result={work.result} />
        </div>
      )}
    </>
  );
}

export const TablePlanPanel = PlanPanel;
export const DuelPlanPanel = PlanPanel;
