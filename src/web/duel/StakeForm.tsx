import type { VNode } from "preact";
import { MIN_STAKE } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/amounts.js";
import { inheritFocus } from "../play/Action.js";

interface Props {
  readonly currency: string;
  /** Whose turn it is to name it, between two people. */
  readonly who?: string;
  readonly typed: string;
  /** The limit as the purses on show have it, which gives nothing away during a throw. */
  readonly most: number;
  readonly invalid: boolean;
  readonly action: string;
  readonly onType: (text: string) => void;
  readonly onSubmit: () => void;
}

/** The stake, typed or slid, and the main button. */
export function StakeForm({ currency, who, typed, most, invalid, action, onType, onSubmit }: Props): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  const title = who ? `${who}'s stake` : "Stake";
  const limits = [MIN_STAKE, most].map((dollars) => formatMoney(dollars, currency)).join(" to ");
  return (
    <form class="dock" onSubmit={submit}>
      <div class="stake-row">
        <label>
          <span aria-hidden="true">{title}</span>
          <b aria-hidden="true">{currency}</b>
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            aria-label={`${title}, ${limits}`}
            aria-invalid={invalid}
            style={{ "--letters": Math.max(4, String(most).length) }}
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
          />
        </label>
        <input
          type="range"
          aria-label="Stake slider"
          min={MIN_STAKE}
          max={most}
          value={Number(typed) || MIN_STAKE}
          onInput={(event) => onType(event.currentTarget.value)}
        />
        <button type="button" onClick={() => onType(String(most))}>
          Max
        </button>
      </div>
      <div class="buttons">
        <button type="submit" class="primary" aria-keyshortcuts="T" ref={inheritFocus}>
          {action}
        </button>
      </div>
    </form>
  );
}
