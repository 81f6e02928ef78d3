import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney } from "../../money/formatMoney.js";
import { Fault } from "../parts/fields.js";
import { chipsFor, chipText } from "./chips.js";
import { CHIP_COUNT, type Chip } from "./hand.js";

interface Props {
  readonly rules: TableRules;
  readonly chip: Signal<Chip>;
  readonly fault: string;
  readonly staked: number;
  readonly canUndo: boolean;
  readonly canRepeat: boolean;
  readonly actions: Record<"undo" | "clear" | "repeat" | "throw", () => void>;
}

/** The chips and the buttons. An idle button stays focusable, so the keyboard never loses its place. */
export function Dock({ rules, chip, fault, staked, canUndo, canRepeat, actions }: Props): VNode {
  const chips: Chip[] = [...chipsFor(rules, CHIP_COUNT), "max"];
  const button = (label: string, usable: boolean, act: () => void): VNode => (
    <button
      type="button"
      aria-keyshortcuts={label[0]}
      aria-disabled={!usable}
      onClick={() => usable && act()}
    >
      {label}
    </button>
  );
  return (
    <div class="dock">
      <Fault text={fault} />
      <fieldset class="chips">
        <legend class="unseen">Chip</legend>
        {chips.map((value) => (
          <label class="chip" key={value}>
            <input
              type="radio"
              name="chip"
              checked={chip.value === value}
              onChange={() => {
                chip.value = value;
              }}
            />
            <span>{value === "max" ? "Max" : chipText(value, rules.currency)}</span>
          </label>
        ))}
      </fieldset>
      <div class="dock-buttons">
        {button("Undo", canUndo, actions.undo)}
        {button("Clear", staked > 0, actions.clear)}
        {button("Repeat", canRepeat, actions.repeat)}
        <button type="button" class="primary" aria-keyshortcuts="T" onClick={actions.throw}>
          Throw{staked > 0 && <small> {formatMoney(staked, rules.currency)}</small>}
        </button>
      </div>
    </div>
  );
}
