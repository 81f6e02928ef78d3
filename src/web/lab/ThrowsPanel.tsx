import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { scoresByRoll } from "../../analysis/oddsByRoll.js";
import { ALL_ROLLS, ROLL_COUNT } from "../../dice/rolls.js";
import { counted, grouped } from "../../messages/phrases.js";
import type { RuleSet } from "../../rules/RuleSet.js";
import { netPerDollar } from "../../table/odds.js";
import { payoutOn, spotsOfBet } from "../../table/spots.js";
import { decimal, percent } from "../../text/figures.js";
import { scoreText } from "../../text/odds.js";
import { SelectField, TextField } from "../parts/fields.js";
import { Plot, pointsOf, ticksUpTo } from "./charts/Plot.js";
import { Bar, DataTable } from "./DataTable.js";
import { rules } from "./state.js";
import type { Counts } from "./work/tasks.js";
import { TaskStatus, useTask } from "./work/useTask.js";

/** Something a throw can do, as the rolls that do it. */
interface Happening {
  readonly name: string;
  readonly rolls: readonly number[];
}

function happeningsOf(ruleSet: RuleSet): Happening[] {
  const rollsWhere = (holds: (roll: number) => boolean): number[] => [...ALL_ROLLS.keys()].filter(holds);
  if (ruleSet.kind === "table") {
    return ruleSet.bets.map(spotsOfBet).map(([spot]) => ({
      name: spot.label,
      rolls: rollsWhere((roll) => netPerDollar(payoutOn(spot, ALL_ROLLS[roll])) > 0),
    }));
  }
  const scores = scoresByRoll(ruleSet).map(({ score }) => score);
  return [...new Set(scores)]
    .sort((a = -1, b = -1) => b - a)
    .map((score) => ({ name: scoreText(score), rolls: rollsWhere((roll) => scores[roll] === score) }));
}

function timesOf({ rolls }: Happening, { byRoll }: Counts): number {
  return rolls.reduce((times, roll) => times + byRoll[roll], 0);
}

function exactOf({ rolls }: Happening): number {
  return rolls.length / ROLL_COUNT;
}

function Closing({ happening, frames }: { happening: Happening; frames: readonly Counts[] }): VNode {
  const last = frames[frames.length - 1];
  const exact = exactOf(happening);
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

export function ThrowsPanel(): VNode {
  const typed = useSignal("10,000");
  const asked = useSignal<{ typed: string; seed: string } | undefined>(undefined);
  const watched = useSignal("0");
  const task = useTask("throws", asked.value);
  const happenings = useMemo(() => happeningsOf(rules.value), [rules.value]);
  const last = task.result?.at(-1);
  const widest = 1.25 * Math.max(0.01, ...happenings.map(exactOf));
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
              mark={exactOf(happening) / widest}
              text={last ? percent(share) : "–"}
            />,
            percent(exactOf(happening)),
            grouped(times),
          ];
        })}
      />
    </>
  );
}
