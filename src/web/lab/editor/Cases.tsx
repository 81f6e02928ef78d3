import type { VNode } from "preact";
import type { NamedFace } from "../../../dice/faces.js";
import { SelectField } from "../../parts/fields.js";
import type { CaseDraft } from "../draft/Draft.js";
import { LABELS } from "../draft/labels.js";
import { type Binding, chosen, itemsOf, partOf } from "../parts/Binding.js";
import { FaultNote, Field } from "../parts/fields.js";
import { BET_KINDS, newCase } from "./betKinds.js";
import { RollPicker, TotalPicker } from "./pickers.js";
import { AddButton, RowTools } from "./rows.js";

interface Props {
  readonly cases: Binding<readonly CaseDraft[]>;
  readonly named?: readonly NamedFace[];
}

const CASE_KINDS = (["total", "rolls"] as const).map((kind) => [kind, BET_KINDS[kind]] as const);

export function Cases({ cases, named }: Props): VNode {
  return (
    <div class="stack">
      <p class="quiet">
        The first case that fits counts, and with none the bet loses. A case pays odds, <i>push</i> to return
        the stake, or <i>lose</i>.
      </p>
      {cases.fault?.path.length === 0 && <FaultNote fault={cases.fault} />}
      <ol class="stack">
        {itemsOf(cases).map((each, index) => (
          <li key={each.value.key} data-row={each.value.key}>
            <fieldset class="case stack" aria-label={`Case ${index + 1}`}>
              <div class="fields">
                <SelectField
                  label={`Case ${index + 1}`}
                  options={CASE_KINDS}
                  {...chosen(partOf(each, "when"))}
                />
                <Field label={LABELS.pays} text={partOf(each, "pays")} />
              </div>
              {each.value.when === "total" ? (
                <TotalPicker totals={partOf(each, "totals")} />
              ) : (
                <RollPicker rolls={partOf(each, "rolls")} named={named} />
              )}
              <RowTools list={cases} index={index} title={`case ${index + 1}`} />
            </fieldset>
          </li>
        ))}
      </ol>
      <AddButton list={cases} label="Add a case" make={newCase} />
    </div>
  );
}
