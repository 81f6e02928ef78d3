import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { STRATEGIES } from "../../plans/Plan.js";
import type { TypedPlan } from "../../plans/readPlan.js";
import { counted } from "../../support/phrases.js";
import { percent } from "../../wording/figures.js";
import {
  outlookRows,
  overAtOnceText,
  planText,
  policyRow,
  purseBars,
  STRATEGY_TEXT,
  strategyTitle,
  UNKNOWN_QUANTILE,
} from "../../wording/plans.js";
import { CheckField, SelectField, TextField } from "../parts/fields.js";
import { catchFocus } from "../parts/focus.js";
import { BandsChart } from "./charts/BandsChart.js";
import { Bar, DataTable } from "./DataTable.js";
import type { PLAN_FIELDS, PlanForm } from "./link.js";
import { planForm, rules } from "./state.js";
import type { PlanResult } from "./work/tasks.js";
import { TaskStatus, useTask } from "./work/useTask.js";

const MOST_BARS = 12;

function typedPlan(form: PlanForm): TypedPlan {
  const [bet, purse, goal, rounds, maxBet] = [form.bet, form.purse, form.goal, form.rounds, form.maxBet].map(
    (text) => text.trim() || undefined,
  );
  const strategy = form.strategies.length > 0 ? form.strategies : undefined;
  const choosesItsOwn = String(strategy) === "optimal";
  return { bet: bet && !choosesItsOwn ? [bet] : [], purse, goal, rounds, maxBet, strategy };
}

function PlanFields(): VNode {
  const form = planForm.value;
  const { kind, purse, maxBet } = rules.value;
  const change = (changes: Partial<PlanForm>): void => {
    planForm.value = { ...form, ...changes };
  };
  const field = (key: (typeof PLAN_FIELDS)[number], label: string, placeholder: string): VNode => (
    <TextField
      label={label}
      placeholder={placeholder}
      numeric={key !== "bet"}
      value={form[key]}
      onChange={(text) => change({ [key]: text })}
    />
  );
  const pick = (name: string, on: boolean): void =>
    change({
      strategies: STRATEGIES.filter((other) => (other === name ? on : form.strategies.includes(other))),
    });
  return (
    <>
      <div class="fields plan-fields">
        {kind === "duel"
          ? field("bet", "Base stake", "")
          : field("bet", "Base bets", "a stake, then on and a bet")}
        {field("purse", "Purse", String(purse))}
        {kind === "table" && field("goal", "Goal", "none")}
        {field("rounds", "Round limit", "none")}
        {field("maxBet", "Largest stake", String(maxBet ?? "none"))}
      </div>
      <fieldset class="strategies">
        <legend>Strategies</legend>
        {STRATEGIES.filter((name) => kind === "table" || name !== "optimal").map((name) => (
          <div key={name}>
            <CheckField
              label={strategyTitle(name)}
              checked={form.strategies.includes(name)}
              onChange={(on) => pick(name, on)}
            />
            <small>{STRATEGY_TEXT[name]}</small>
          </div>
        ))}
      </fieldset>
    </>
  );
}

function Detail({ result: { plan, outlook, bands } }: { result: PlanResult }): VNode {
  const { rules: ruleSet } = plan;
  const bars = purseBars(outlook.distribution, MOST_BARS, ruleSet.currency);
  const likeliest = Math.max(...bars.map(({ chance }) => chance));
  const policy = "policy" in outlook ? outlook.policy : undefined;
  return (
    <>
      {bands && bands.length > 1 && (
        <>
          <h3>The purse over the rounds</h3>
          <BandsChart bands={bands} currency={ruleSet.currency} />
        </>
      )}
      <h3>Where it ends</h3>
      <DataTable
        label="The final purse"
        heading={["Final purse", "Chance"]}
        rows={bars.map(({ label, chance }) => [
          label,
          <Bar key="chance" share={chance / likeliest} text={percent(chance)} />,
        ])}
      />
      {policy && ruleSet.kind === "table" && (
        <DataTable
          label="The best bets"
          words={2}
          heading={["With a purse of", "The best bet"]}
          rows={policy.map((range) => policyRow(ruleSet, range))}
        />
      )}
    </>
  );
}

function Comparison({ results }: { results: readonly PlanResult[] }): VNode {
  const picked = useSignal("");
  const [{ plan, outlook }] = results;
  const names = results.map((result) => strategyTitle(result.plan.strategy));
  const rows = outlookRows(
    plan,
    results.map((result) => result.outlook),
  );
  const shown = Math.max(0, names.indexOf(picked.value));
  return (
    <>
      <p>
        {planText(plan)} {overAtOnceText(outlook)}{" "}
        {"trials" in outlook && <b>Estimated from {counted(outlook.trials, "trial")}.</b>}
      </p>
      <DataTable
        label="Strategies side by side"
        heading={["Strategy", ...names]}
        rows={rows.map(({ label, cells }) => [label, ...cells])}
      />
      {rows.some(({ cells }) => cells.includes("?")) && <p class="quiet">{UNKNOWN_QUANTILE}</p>}
      {results.length > 1 && (
        <SelectField
          label="Charts for"
          value={names[shown]}
          options={names.map((name) => [name, name])}
          onChange={(name) => {
            picked.value = name;
          }}
        />
      )}
      <Detail result={results[shown]} />
    </>
  );
}

export function PlanPanel(): VNode {
  const question = { rules: rules.value, typed: typedPlan(planForm.value) };
  /** The question that was too large to solve, and is sampled instead. */
  const sampledFor = useSignal("");
  const sampled = sampledFor.value === JSON.stringify(question);
  const task = useTask("plan", { ...question, sampled });
  useEffect(catchFocus, [sampled]);
  const sample = (): void => {
    sampledFor.value = JSON.stringify(question);
  };
  return (
    <>
      <PlanFields />
      <TaskStatus task={task} />
      {task.tooLarge && !sampled && (
        <div class="actions">
          <button type="button" class="primary" onClick={sample}>
            Simulate it
          </button>
        </div>
      )}
      {task.result && (
        <div class="answer" aria-busy={task.busy}>
          <Comparison results={task.result} />
        </div>
      )}
    </>
  );
}
