import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Odds, oddsOf } from "../../../games/table/payouts.js";
import type { Bet } from "../../../games/table/rules.js";
import { betPaying, payerText, usualPayout } from "../../../odds/tunable.js";
import { tunePayout } from "../../../odds/tune.js";
import { capitalised } from "../../../support/text.js";
import { percent } from "../../../wording/figures.js";
import { TextField } from "../../parts/fields.js";
import type { BetDraft } from "../draft/Draft.js";
import { betDraft, payoutText } from "../draft/draftOf.js";
import type { Binding } from "../parts/Binding.js";
import { FaultNote } from "../parts/fields.js";
import { inField, parsePercent, readForm } from "../parts/readForm.js";

const LABEL = "Tune to an edge of";

/** The whole payouts on either side of an edge, and the exact one if it is short enough to use. */
function payoutsNear(bet: Bet, typed: string): { odds: Odds; edge: string }[] {
  const edge = parsePercent(typed);
  const { exact, options } = tunePayout(usualPayout(bet), edge);
  const payouts = options.map(({ pays, houseEdge }) => ({
    odds: oddsOf(pays),
    edge: percent(houseEdge.valueOf()),
  }));
  if (payouts.length === 1 || exact.d > 10_000n) return payouts;
  return payouts.toSpliced(1, 0, {
    odds: oddsOf(Number(exact.n), Number(exact.d)),
    edge: percent(edge.valueOf()),
  });
}

/** `checked` is the same bet in the rules, which there are none of while some field is at fault. */
export function Tuner({ bet, checked }: { bet: Binding<BetDraft>; checked: Bet | undefined }): VNode {
  const typed = useSignal("");
  const { value: payouts, fault } = readForm(() =>
    checked && typed.value.trim()
      ? inField([], LABEL, typed.value, (text) => payoutsNear(checked, text))
      : [],
  );
  const pay = (odds: Odds): void => {
    const { pays, cases } = betDraft(betPaying(usualPayout(checked as Bet), odds));
    bet.update((old) => ({
      ...old,
      pays,
      cases: old.cases.map((each, index) => ({ ...each, pays: cases[index]?.pays ?? each.pays })),
    }));
  };
  return (
    <div class="tuner">
      <TextField
        label={LABEL}
        placeholder="such as 5%"
        value={typed.value}
        invalid={fault !== undefined}
        onChange={(text) => {
          typed.value = text;
        }}
      />
      <FaultNote fault={fault} />
      {checked && payouts && payouts.length > 0 && (
        <fieldset>
          <legend>{capitalised(payerText(usualPayout(checked)))}</legend>
          <div class="choices">
            {payouts.map(({ odds, edge }, index) => (
              <button type="button" key={index} onClick={() => pay(odds)}>
                {payoutText(odds)} <small>edge {edge}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
