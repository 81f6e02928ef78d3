import type { VNode } from "preact";
import { DUEL, type DuelRules, type PairScore } from "../../../games/duel/rules.js";
import { CheckField, SelectField } from "../../parts/fields.js";
import { newId } from "../../storage.js";
import { handDrafts } from "../draft/conversion.js";
import type { DuelDraft, HandDraft, NoScoreDraft } from "../draft/Draft.js";
import { handTitle, LABELS } from "../draft/labels.js";
import { FaultNote, Field } from "../parts/controls.js";
import { type Binding, chosen, partOf, ticked } from "../parts/forms.js";
import { DiceSection } from "./DiceSection.js";
import type { FormProps } from "./Editor.js";
import { RollPicker } from "./pickers.js";
import { AddButton, FoldButton, FoldedSection, RowTools, useUnfolded } from "./rows.js";

const OUTRIGHT_WORDS = { "": "Play goes on", win: "Wins at once", lose: "Loses at once" };

function newHand(): HandDraft {
  return { key: newId(), name: "", rolls: [], pays: "1", costs: "1", outright: "" };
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

function Hands({ hands }: { hands: Binding<readonly HandDraft[]> }): VNode {
  return (
    <>
      <p class="quiet">
        Best first. What a hand pays when it wins, or costs when it loses, is counted in stakes.
      </p>
      <ol class="rows">
        {hands.value.map(({ key }, index) => (
          <HandRow key={key} hands={hands} index={index} />
        ))}
      </ol>
      <AddButton list={hands} label="Add a hand" make={newHand} />
    </>
  );
}

function NoScoreSection({ noScore }: { noScore: Binding<NoScoreDraft> }): VNode {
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

const LEAD_WORDS: Record<DuelRules["lead"], string> = {
  human: "You",
  computer: "The computer",
  toss: "A toss decides",
};
const PAIR_WORDS: Record<PairScore, string> = {
  lesser: "The lesser of its sum and the odd die",
  "odd-die": "The odd die",
};

/** The designer's own ranking starts as the standard one. If they edit it and then untick the box, it is kept. */
function withOwnHands(duel: DuelDraft, ownHands: boolean): DuelDraft {
  const standard = handDrafts({ ...DUEL, pairScore: duel.pairScore as PairScore });
  const isStandard = duel.hands.length === 0 || JSON.stringify(duel.hands) === JSON.stringify(standard);
  const unedited = ownHands ? standard : [];
  return { ...duel, ownHands, hands: isStandard ? unedited : duel.hands };
}

export function DuelForm({ draft: duel }: FormProps<DuelDraft, DuelRules>): VNode {
  const { ownHands } = duel.value;
  return (
    <>
      <Field label={LABELS.name} text={partOf(duel, "name")} />
      <div class="fields">
        <Field label={LABELS.purse} text={partOf(duel, "purse")} numeric />
        <Field
          label={LABELS.computerPurse}
          text={partOf(duel, "computerPurse")}
          placeholder="the same"
          numeric
        />
        <Field label={LABELS.maxBet} text={partOf(duel, "maxBet")} placeholder="none" numeric />
        <Field label={LABELS.currency} text={partOf(duel, "currency")} />
        <Field label={LABELS.tries} text={partOf(duel, "tries")} />
        <SelectField
          label={LABELS.lead}
          options={Object.entries(LEAD_WORDS)}
          {...chosen(partOf(duel, "lead"))}
        />
      </div>
      <CheckField
        label={`${LABELS.rerolls}: a score may be thrown again`}
        {...ticked(partOf(duel, "rerolls"))}
      />
      <FaultNote fault={partOf(duel, "rerolls").fault} />
      <div class="rows">
        <DiceSection draft={duel} />
      </div>
      <h3>{LABELS.hands}</h3>
      <CheckField
        label="Rank the throws my own way"
        checked={ownHands}
        onChange={(checked) => duel.update((old) => withOwnHands(old, checked))}
      />
      {ownHands ? (
        <Hands hands={partOf(duel, "hands")} />
      ) : (
        <SelectField
          label={LABELS.pairScore}
          options={Object.entries(PAIR_WORDS)}
          {...chosen(partOf(duel, "pairScore"))}
        />
      )}
      <NoScoreSection noScore={partOf(duel, "noScore")} />
    </>
  );
}
