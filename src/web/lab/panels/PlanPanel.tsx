import type { VNode } from "preact";
import { startingPurses } from "../../../games/duel/rules.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { STRATEGIES, type StrategyName } from "../../../plans/strategies.js";
import { CheckField } from "../../parts/fields.js";
import { type Binding, partOf } from "../parts/Binding.js";
import { FaultNote, Field } from "../parts/fields.js";
import { Readout } from "../parts/figures.js";
import { readForm } from "../parts/readForm.js";
import { useTask, WorkStatus } from "../work/useTask.js";
import { PlanAnswer, planReadout } from "./PlanAnswer.js";
import { formOf, type PanelProps } from "./props.js";
import { PLAN_LABELS, type PlanKey, readPlanForm, strategiesFor } from "./readPlanForm.js";
import { Wagers } from "./Wagers.js";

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
        <p class="caution" key={strategy}>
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
