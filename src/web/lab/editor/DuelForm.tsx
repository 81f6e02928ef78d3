import type { VNode } from "preact";
import { DUEL, type DuelRules, type PairScore } from "../../../games/duel/rules.js";
import { CheckField, SelectField } from "../../parts/fields.js";
import type { DuelDraft } from "../draft/Draft.js";
import { handDrafts } from "../draft/draftOf.js";
import { LABELS } from "../draft/labels.js";
import { type Binding, chosen, partOf, ticked } from "../parts/Binding.js";
import { FaultNote, Field } from "../parts/fields.js";
import { Hands, NoScore } from "./Hands.js";

const LEAD_WORDS: Record<DuelRules["lead"], string> = {
  human: "You",
  computer: "The computer",
  toss: "A toss decides",
};
const PAIR_WORDS: Record<PairScore, string> = {
  lesser: "The lesser of its sum and the odd die",
  "odd-die": "The odd die",
};

/** A ranking of one's own starts as the standard one. Once edited, it is kept while switched off. */
function withOwnHands(duel: DuelDraft, ownHands: boolean): DuelDraft {
  const standard = handDrafts({ ...DUEL, pairScore: duel.pairScore as PairScore });
  const isStandard = duel.hands.length === 0 || JSON.stringify(duel.hands) === JSON.stringify(standard);
  const unedited = ownHands ? standard : [];
  return { ...duel, ownHands, hands: isStandard ? unedited : duel.hands };
}

export function DuelForm({ duel }: { duel: Binding<DuelDraft> }): VNode {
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
      <NoScore noScore={partOf(duel, "noScore")} />
    </>
  );
}
