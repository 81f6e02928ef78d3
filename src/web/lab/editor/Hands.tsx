import type { VNode } from "preact";
import { SelectField } from "../../parts/fields.js";
import { type HandDraft, type NoScoreDraft, newKey } from "../draft/Draft.js";
import { handTitle, LABELS } from "../draft/labels.js";
import { type Binding, chosen, partOf } from "../parts/Binding.js";
import { FaultNote, Field } from "../parts/fields.js";
import { RollPicker } from "./pickers.js";
import { AddButton, FoldButton, FoldedSection, RowTools, useUnfolded } from "./rows.js";

const OUTRIGHT_WORDS = { "": "Play goes on", win: "Wins at once", lose: "Loses at once" };

function newHand(): HandDraft {
  return { key: newKey(), name: "", rolls: [], pays: "1", costs: "1", outright: "" };
}

/** "pays ×2, wins at once" */
function summaryOf({ pays = "1", costs, outright }: NoScoreDraft & Partial<HandDraft>): string {
  const parts = [pays !== "1" && `pays ×${pays}`, costs !== "1" && `costs ×${costs}`];
  return [...parts, outright && `${outright}s at once`].filter(Boolean).join(", ");
}

function LosingFields({ costs, outright }: Record<keyof NoScoreDraft, Binding<string>>): VNode {
  return (
    <>
      <Field label={LABELS.costs} text={costs} numeric />
      <div class="wide">
        <SelectField label={LABELS.outright} options={Object.entries(OUTRIGHT_WORDS)} {...chosen(outright)} />
      </div>
    </>
  );
}

function HandRow({ hands, index }: { hands: Binding<readonly HandDraft[]>; index: number }): VNode {
  const hand = partOf(hands, index);
  const unfolded = useUnfolded(Boolean(hand.fault?.path.length));
  const title = handTitle(hand.value);
  return (
    <li class="row hand-row" data-row={hand.value.key}>
      <div class="row-head">
        <FoldButton unfolded={unfolded}>
          {title} <small>{summaryOf(hand.value)}</small>
        </FoldButton>
        <RowTools list={hands} index={index} title={title} />
      </div>
      {hand.fault?.path.length === 0 && <FaultNote fault={hand.fault} />}
      {unfolded.value && (
        <fieldset class="row-body" aria-label={title}>
          <Field label={LABELS.name} text={partOf(hand, "name")} placeholder="none" />
          <div class="fields">
            <Field label={LABELS.pays} text={partOf(hand, "pays")} numeric />
            <LosingFields costs={partOf(hand, "costs")} outright={partOf(hand, "outright")} />
          </div>
          <RollPicker
            rolls={partOf(hand, "rolls")}
            taken={hands.value.slice(0, index).flatMap(({ rolls }) => rolls)}
          />
        </fieldset>
      )}
    </li>
  );
}

export function Hands({ hands }: { hands: Binding<readonly HandDraft[]> }): VNode {
  return (
    <>
      <p class="quiet">
        Best first. What a hand pays when it wins, or costs when it loses, is counted in stakes.
      </p>
      {hands.fault?.path.length === 0 && <FaultNote fault={hands.fault} />}
      <ol class="rows">
        {hands.value.map(({ key }, index) => (
          <HandRow key={key} hands={hands} index={index} />
        ))}
      </ol>
      <AddButton list={hands} label="Add a hand" make={newHand} />
    </>
  );
}

export function NoScore({ noScore }: { noScore: Binding<NoScoreDraft> }): VNode {
  return (
    <div class="rows">
      <FoldedSection
        title={LABELS.noScore}
        summary={summaryOf(noScore.value) || "ranks last"}
        hidesFault={noScore.fault !== undefined}
      >
        <div class="fields">
          <LosingFields costs={partOf(noScore, "costs")} outright={partOf(noScore, "outright")} />
        </div>
      </FoldedSection>
    </div>
  );
}
