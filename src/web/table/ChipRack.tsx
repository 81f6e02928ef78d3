import type { VNode } from "preact";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney } from "../../money/amounts.js";
import { Amount } from "../play/Amount.js";
import { type Chip, shortMoney } from "./chips.js";
import "./chips.css";

const CHIP_LETTERS = 5;

interface Props {
  readonly rules: TableRules;
  readonly chips: readonly number[];
  readonly chosen: Chip;
  readonly onChoose: (chip: Chip) => void;
  readonly onOther: () => void;
}

/** The usual chips, Max, and one that takes any amount that is typed. */
export function ChipRack({ rules, chips, chosen, onChoose, onOther }: Props): VNode {
  const offered: Chip[] = [...chips, "max"];
  const isOwn = !offered.includes(chosen);
  const nameOf = (chip: Chip): string => (chip === "max" ? "Max" : formatMoney(chip, rules.currency));
  const faceOf = (chip: Chip): string =>
    chip === "max" ? "Max" : shortMoney(chip, rules.currency, CHIP_LETTERS);
  return (
    <div class="chips">
      <fieldset aria-label="Chip">
        {offered.map((chip) => (
          <label class={chip === chosen ? "chip chosen" : "chip"} key={chip}>
            <input
              type="radio"
              name="chip"
              aria-label={nameOf(chip)}
              checked={chip === chosen}
              onChange={() => onChoose(chip)}
            />
            <Amount text={faceOf(chip)} />
          </label>
        ))}
      </fieldset>
      <button
        type="button"
        class={isOwn ? "chip chosen" : "chip"}
        aria-label={isOwn ? `Other amount, now ${nameOf(chosen)}` : "Other amount"}
        aria-haspopup="dialog"
        onClick={onOther}
      >
        <Amount text={isOwn ? faceOf(chosen) : "Other"} />
      </button>
    </div>
  );
}
