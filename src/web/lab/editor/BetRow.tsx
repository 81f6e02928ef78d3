import type { VNode } from "preact";
import type { NamedFace } from "../../../dice/faces.js";
import type { OddsRow } from "../../../wording/oddsText.js";
import { CheckField, SelectField } from "../../parts/fields.js";
import { nameFromLabel } from "../draft/betName.js";
import type { BetDraft } from "../draft/Draft.js";
import { betTitle, LABELS, PAYOUT_CAPTIONS, payoutLabel, TYPED_AS } from "../draft/labels.js";
import { type Binding, itemsOf, partOf, ticked } from "../parts/Binding.js";
import { BareField, FaultNote, Field } from "../parts/fields.js";
import { Was } from "../parts/figures.js";
import { BET_KINDS, withKind } from "./betKinds.js";
import { Cases } from "./Cases.js";
import { RollPicker, TotalPicker } from "./pickers.js";
import { FoldButton, RowTools, useUnfolded } from "./rows.js";
import { Tuner } from "./Tuner.js";

interface Props {
  readonly bets: Binding<readonly BetDraft[]>;
  readonly index: number;
  readonly named?: readonly NamedFace[];
  /** Missing while the figures are held back. */
  readonly odds?: OddsRow;
  readonly originalOdds?: OddsRow;
}

function Payouts({ bet }: { bet: Binding<BetDraft> }): VNode {
  const { when, cases } = bet.value;
  if (when === "cases") return <div class="payouts quiet">{cases.map(({ pays }) => pays).join(", ")}</div>;
  return (
    <div class="payouts">
      {itemsOf(partOf(bet, "pays")).map((text, index) => (
        <BareField
          key={index}
          text={text}
          label={payoutLabel(bet.value, index)}
          caption={PAYOUT_CAPTIONS[when][index]}
          placeholder={when === "two-faces" && index > 0 ? "same" : undefined}
        />
      ))}
    </div>
  );
}

function Condition({ bet, named }: { bet: Binding<BetDraft> } & Pick<Props, "named">): VNode {
  const { when } = bet.value;
  return (
    <>
      <SelectField
        label="Wins on"
        value={when}
        options={Object.entries(BET_KINDS)}
        onChange={(kind) => bet.update((old) => withKind(old, kind as BetDraft["when"]))}
      />
      {when === "total" && <TotalPicker totals={partOf(bet, "totals")} />}
      {when === "total" && <CheckField label="Three alike lose" {...ticked(partOf(bet, "triplesLose"))} />}
      {when === "rolls" && <RollPicker rolls={partOf(bet, "rolls")} named={named} />}
      {when === "cases" && <Cases cases={partOf(bet, "cases")} named={named} />}
    </>
  );
}

export function BetRow({ bets, index, named, odds, originalOdds }: Props): VNode {
  const bet = partOf(bets, index);
  const { fault } = bet;
  const faultIsInHead = (fault?.path[0] ?? "pays") === "pays";
  const unfolded = useUnfolded(!faultIsInHead);
  const title = betTitle(bet.value);
  return (
    <li class="row bet" data-row={bet.value.key}>
      <div class={`row-head payouts-${bet.value.pays.length}`}>
        <FoldButton unfolded={unfolded}>{title}</FoldButton>
        <Payouts bet={bet} />
        <p class={odds?.odds.houseEdge.lt(0) ? "edge loss" : "edge"}>
          <span class="unseen">House edge </span>
          <b>{odds?.houseEdge ?? "–"}</b>
          {odds && <Was value={odds.houseEdge} was={originalOdds?.houseEdge} />}
        </p>
      </div>
      {faultIsInHead && <FaultNote fault={fault} />}
      {unfolded.value && (
        <fieldset class="row-body" aria-label={title}>
          <div class="fields">
            <Field label={LABELS.label} text={partOf(bet, "label")} />
            <Field label={TYPED_AS} text={partOf(bet, "name")} placeholder={nameFromLabel(bet.value.label)} />
          </div>
          <Condition bet={bet} named={named} />
          <Tuner bet={bet} checked={odds?.bet} />
          <div class="fields">
            <Field label={LABELS.maxBet} text={partOf(bet, "maxBet")} placeholder="the table's" numeric />
            <Field label={LABELS.description} text={partOf(bet, "description")} placeholder="automatic" />
          </div>
          <RowTools list={bets} index={index} title={title} />
        </fieldset>
      )}
    </li>
  );
}
