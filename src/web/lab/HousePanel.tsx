import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { DEFAULT_SAFETY } from "../../plans/house/house.js";
import { decimal } from "../../wording/figures.js";
import { bound, SelectField, TextField } from "../parts/fields.js";
import { Figures } from "./OddsPanel.js";
import { planForm, rules } from "./state.js";
import { TaskStatus, useTask } from "./work/useTask.js";

const form = signal({
  known: "",
  bets: "",
  guests: "8",
  stake: "5",
  rounds: "30",
  safety: `${decimal(100 * DEFAULT_SAFETY, 4)}%`,
});

export function HousePanel(): VNode {
  const { known, bets, guests, stake, rounds, safety } = form.value;
  const example = planForm.value.bet;
  const typed = { rounds, safety, ...(known ? { bet: [bets.trim() || example] } : { guests, stake }) };
  const task = useTask("house", { rules: rules.value, typed });
  return (
    <>
      <p class="quiet">
        The cash that a table needs for a night. All bets share each throw, and the night's worst moment
        counts, not only its end.
      </p>
      <div class="fields">
        <div class="wide">
          <SelectField
            label="The bets"
            options={[
              ["", "Guests bet at random"],
              ["yes", "I know the bets"],
            ]}
            {...bound(form, "known")}
          />
        </div>
        {known ? (
          <div class="wide">
            <TextField
              label="All the money on each spot, at every throw"
              placeholder={example}
              {...bound(form, "bets")}
            />
          </div>
        ) : (
          <>
            <TextField label="Guests" numeric {...bound(form, "guests")} />
            <TextField label="Stake of each" numeric {...bound(form, "stake")} />
          </>
        )}
        <TextField label="Throws in the night" numeric {...bound(form, "rounds")} />
        <TextField label="Safety" {...bound(form, "safety")} />
      </div>
      <TaskStatus task={task} />
      {task.result && (
        <div class="answer" aria-busy={task.busy}>
          <Figures figures={task.result.figures} />
          {task.result.note && <p class="banner">{task.result.note}</p>}
        </div>
      )}
    </>
  );
}
