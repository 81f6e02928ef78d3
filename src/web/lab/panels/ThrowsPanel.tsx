import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseCount } from "../../../support/errors.js";
import { capitalised, grouped } from "../../../support/text.js";
import { percent } from "../../../wording/figures.js";
import { type Happening, happeningsOf } from "../../../wording/odds.js";
import { SelectField } from "../../parts/fields.js";
import { newId } from "../../storage.js";
import { betsOf } from "../draft/Draft.js";
import { ShareChart } from "../parts/charts.js";
import { Field } from "../parts/controls.js";
import { Bar, DataTable } from "../parts/figures.js";
import { inField, readForm } from "../parts/forms.js";
import { Task, WorkStatus } from "../work/Task.js";
import type { Counts } from "../work/tasks.js";
import type { PanelProps } from "./props.js";

const LABEL = "Number of throws";
const MAX_THROWS = 10_000_000;

// Throws do not depend on the rules, so they outlast any edit and a look at another tab.
const task = new Task("throws");
const typed = signal("10,000");
const watchedKey = signal("");

function timesOf({ onRoll }: Happening, { byRoll }: Counts): number {
  return byRoll.reduce((times, count, roll) => (onRoll[roll] ? times + count : times), 0);
}

function Tallies({
  title,
  happenings,
  counts,
}: {
  title: string;
  happenings: readonly Happening[];
  counts?: Counts;
}): VNode {
  const widest = 1.25 * Math.max(0.01, ...happenings.map(({ chance }) => chance));
  return (
    <DataTable
      label="Counts beside the exact odds"
      heading={[title, "Share of throws", "Exact", "Times"]}
      rows={happenings.map((happening) => {
        const times = counts ? timesOf(happening, counts) : 0;
        const share = times / (counts?.throws ?? 1);
        return [
          capitalised(happening.name),
          <Bar key="share" share={share / widest} mark={happening.chance / widest}>
            {counts ? percent(share) : "–"}
          </Bar>,
          percent(happening.chance),
          grouped(times),
        ];
      })}
    />
  );
}

export function ThrowsPanel({ game }: PanelProps): VNode {
  const happenings = useMemo(() => happeningsOf(game.rules), [game.rules]);
  const isDuel = game.rules.kind === "duel";
  const keys = isDuel ? happenings.map(({ name }) => name) : betsOf(game.draft).map(({ key }) => key);
  const watchedAt = Math.max(0, keys.indexOf(watchedKey.value));
  const watched = happenings[watchedAt];
  const title = isDuel ? "Hand" : "Bet";
  const state = task.state.value;
  const { value: wanted, fault } = readForm(() =>
    inField([], LABEL, typed.value, (text) => parseCount(LABEL, text, MAX_THROWS)),
  );

  const restart = (): void => {
    if (wanted !== undefined) task.start({ wanted, seed: newId() });
  };
  const cancel = (): void => {
    task.stop();
    task.update({ status: "cancelled" });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    restart();
  };
  const retype = (change: (text: string) => string): void => {
    typed.value = change(typed.value);
  };
  return (
    <>
      <p class="quiet">A few throws can fall any way at all. Many throws close in on the exact odds.</p>
      <form class="fields" onSubmit={submit}>
        <Field label={LABEL} text={{ value: typed.value, fault, update: retype }} numeric />
        <SelectField
          label={`${title} to watch`}
          value={keys[watchedAt]}
          options={happenings.map(({ name }, index) => [keys[index], capitalised(name)])}
          onChange={(key) => {
            watchedKey.value = key;
          }}
        />
        <button type="submit" class="primary">
          Throw the dice
        </button>
      </form>
      <WorkStatus work={{ ...state, cancel, restart }} />
      {state.result && (
        <ShareChart
          name={capitalised(watched.name)}
          exact={watched.chance}
          shares={state.result.map((counts) => ({
            ...counts,
            share: timesOf(watched, counts) / counts.throws,
          }))}
        />
      )}
      <Tallies title={title} happenings={happenings} counts={state.result?.at(-1)} />
    </>
  );
}
