import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted, grouped } from "../../support/phrases.js";
import { decimal, percent } from "../../wording/figures.js";
import { type Happening, happeningsOf } from "../../wording/happenings.js";
import { SelectField, TextField } from "../parts/fields.js";
import { Plot, pointsOf, ticksUpTo } from "./charts/Plot.js";
import { Bar, DataTable } from "./DataTable.js";
import { rules } from "./state.js";
import type { Counts } from "./work/tasks.js";
import { TaskStatus, useTask } from "./work/useTask.js";

function timesOf({ onRoll }: Happening, { byRoll }: Counts): number {
  return byRoll.reduce((times, count, roll) => (onRoll[roll] ? times + count : times), 0);
}

function Closing({ happening, frames }: { happening: Happening; frames: readonly Counts[] }): VNode {
  const last = frames[frames.length - 1];
  const exact = happening.chance;
  const ticks = ticksUpTo(Math.min(1, Math.max(0.01, 2 * exact)));
  const top = ticks[ticks.length - 1];
  const decades = Math.max(1, Math.log10(last.throws));
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => power);
  const words = `After ${counted(last.throws, "throw")}: ${percent(timesOf(happening, last) / last.throws)}, against an exact ${percent(exact)}.`;
  return (
    <figure>
      <Plot
        label={`${happening.name}, as a share of the throws so far. ${words}`}
        up={ticks.map((tick) => [tick / top, `${decimal(100 * tick, 1)}%`])}
        across={powers
          .filter((power) => decades < 5 || power % 2 === 0)
          .map((power) => [power / decades, grouped(10 ** power)])}
        acrossTitle="Throws"
      >
        <polyline
          class="target"
          points={pointsOf([
            [0, exact / top],
            [1, exact / top],
          ])}
        />
        <polyline
          class="line"
          points={pointsOf(
            frames.map((counts) => [
              Math.log10(counts.throws) / decades,
              timesOf(happening, counts) / counts.throws / top,
            ]),
          )}
        />
      </Plot>
      <figcaption class="quiet">
        {words} The dashed line, and the mark on each bar below, is the exact chance.
      </figcaption>
    </figure>
  );
}

// Kept apart from the panel, so that the same throws are there after a look at another.
const typed = signal("10,000");
const asked = signal<{ typed: string; seed: string } | undefined>(undefined);
const watched = signal("0");

export function ThrowsPanel(): VNode {
  const task = useTask("throws", asked.value);
  const happenings = useMemo(() => happeningsOf(rules.value), [rules.value]);
  const last = task.result?.at(-1);
  const widest = 1.25 * Math.max(0.01, ...happenings.map(({ chance }) => chance));
  const title = rules.value.kind === "duel" ? "Score" : "Bet";
  const submit = (event: Event): void => {
    event.preventDefault();
    asked.value = { typed: typed.value, seed: crypto.getRandomValues(new Uint32Array(4)).join() };
  };
  return (
    <>
      <p class="quiet">A few throws can fall any way at all. Many throws close in on the exact odds.</p>
      <form class="fields throw-fields" onSubmit={submit}>
        <TextField
          label="Throws"
          numeric
          value={typed.value}
          onChange={(text) => {
            typed.value = text;
          }}
        />
        <SelectField
          label={`${title} to watch`}
          value={watched.value}
          options={happenings.map(({ name }, at) => [String(at), name])}
          onChange={(at) => {
            watched.value = at;
          }}
        />
        <button type="submit" class="primary">
          Throw the dice
        </button>
      </form>
      <TaskStatus task={task} />
      {task.result && (
        <Closing happening={happenings[Number(watched.value)] ?? happenings[0]} frames={task.result} />
      )}
      <DataTable
        label="Counts beside the exact odds"
        heading={[title, "Share of throws", "Exact", "Times"]}
        rows={happenings.map((happening) => {
          const times = last ? timesOf(happening, last) : 0;
          const share = times / (last?.throws ?? 1);
          return [
            happening.name,
            <Bar
              key="share"
              share={share / widest}
              mark={happening.chance / widest}
              text={last ? percent(share) : "–"}
            />,
            percent(happening.chance),
            grouped(times),
          ];
        })}
      />
    </>
  );
}
