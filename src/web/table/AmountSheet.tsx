import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney, meansTheMost, parseMoney } from "../../money/amounts.js";
import { refusalOf } from "../notices.js";
import { Fault, TextField } from "../parts/fields.js";
import { Sheet } from "../parts/Sheet.js";
import type { Chip } from "./chips.js";
import "./sheets.css";

interface Props {
  readonly rules: TableRules;
  readonly onChoose: (chip: Chip) => void;
  readonly onClose: () => void;
}

/** Makes a chip of any amount. Nothing is staked until a spot is tapped. */
export function AmountSheet({ rules: { currency, minBet, maxBet }, onChoose, onClose }: Props): VNode {
  const [typed, fault] = [useSignal(""), useSignal("")];
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    fault.value = refusalOf(() => {
      onChoose(meansTheMost(typed.value) ? "max" : parseMoney(typed.value, currency));
      onClose();
    });
  };
  const least = formatMoney(minBet, currency);
  return (
    <Sheet title="Other amount" onClose={onClose}>
      <form class="sheet-form" ref={form} onSubmit={submit}>
        <TextField
          label={`Amount, ${maxBet ? `${least} to ${formatMoney(maxBet, currency)}` : `from ${least}`}`}
          numeric
          value={typed.value}
          invalid={fault.value !== ""}
          onChange={(text) => {
            typed.value = text;
          }}
        />
        <button type="submit" class="primary">
          Use this chip
        </button>
        <Fault text={fault.value} />
      </form>
    </Sheet>
  );
}
