import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { NamedFace } from "../../../dice/faces.js";
import { type Odds, oddsOf } from "../../../games/table/payouts.js";
import { betPaying, payerText, type Tunable, tunePayout } from "../../../odds/tune.js";
import { capitalised } from "../../../support/text.js";
import { percent } from "../../../wording/figures.js";
import type { OddsRow } from "../../../wording/odds.js";
import { CheckField, SelectField, TextField } from "../../parts/fields.js";
import { BET_FORMS, type ConditionField, newCase, withKind } from "../draft/betKinds.js";
import { betDraft, payoutText } from "../draft/conversion.js";
import { type BetDraft, type CaseDraft, nameFromLabel } from "../draft/Draft.js";
import { betTitle, LABELS, payoutLabel, TYPED_AS } from "../draft/labels.js";
import { BareField, FaultNote, Field } from "../parts/controls.js";
import { Was } from "../parts/figures.js";
import {
  type Binding,
  chosen,
  inField,
  itemBindings,
  parsePercent,
  partOf,
  readForm,
  ticked,
} from "../parts/forms.js";
import { RollPicker, TotalPicker } from "./pickers.js";
import { AddButton, FoldButton, RowTools, useUnfolded } from "./rows.js";

interface CasesProps {
  readonly cases: Binding<readonly CaseDraft[]>;
  readonly named?: readonly NamedFace[];
}

const CASE_KINDS = (["total", "rolls"] as const).map((kind) => [kind, BET_FORMS[kind].title] as const);

function Cases({ cases, named }: CasesProps): VNode {
  return (
    <div class="stack">
      <p class="quiet">
        The first case that fits counts, and with none the bet loses. A case pays odds, <i>push</i> to return
        the stake, or <i>lose</i>.
      </p>
      {cases.fault?.path.length === 0 && <FaultNote fault={cases.fault} />}
      <ol class="stack">
        {itemBindings(cases).map((each, index) => (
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

const TUNE_LABEL = "Tune to an edge of";

/** The whole payouts on either side of an edge, and the exact one if it is short enough to use. */
function payoutsNear(tunable: Tunable, typed: string): { odds: Odds; edge: string }[] {
  const edge = parsePercent(typed);
  const { exact, options } = tunePayout(tunable, edge);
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

/** `checked` is the same bet in the finished rules. It is missing while any field has a fault. */
function Tuner({ bet, checked }: { bet: Binding<BetDraft>; checked: Tunable | undefined }): VNode {
  const typed = useSignal("");
  const { value: payouts, fault } = readForm(() =>
    checked && typed.value.trim()
      ? inField([], TUNE_LABEL, typed.value, (text) => payoutsNear(checked, text))
      : [],
  );
  const pay = (odds: Odds): void => {
    const { pays, cases } = betDraft(betPaying(checked as Tunable, odds));
    bet.update((old) => ({
      ...old,
      pays,
      cases: old.cases.map((each, index) => ({ ...each, pays: cases[index]?.pays ?? each.pays })),
    }));
  };
  return (
    <div class="tuner">
      <TextField
        label={TUNE_LABEL}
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
          <legend>{capitalised(payerText(checked))}</legend>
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

interface BetRowProps {
  readonly bets: Binding<readonly BetDraft[]>;
  readonly index: number;
  readonly named?: readonly NamedFace[];
  /** Missing while the figures are held back. */
  readonly odds?: OddsRow;
  readonly originalOdds?: OddsRow;
}

function Payouts({ bet }: { bet: Binding<BetDraft> }): VNode {
  const { when, cases } = bet.value;
  const { captions, mayPayAlike } = BET_FORMS[when];
  if (captions.length === 0)
    return <div class="payouts quiet">{cases.map(({ pays }) => pays).join(", ")}</div>;
  return (
    <div class="payouts">
      {itemBindings(partOf(bet, "pays")).map((text, index) => (
        <BareField
          key={index}
          text={text}
          label={payoutLabel(bet.value, index)}
          caption={captions[index]}
          placeholder={mayPayAlike && index > 0 ? "same" : undefined}
        />
      ))}
    </div>
  );
}

function Condition({ bet, named }: { bet: Binding<BetDraft> } & Pick<BetRowProps, "named">): VNode {
  const { when } = bet.value;
  const fields: Record<ConditionField, VNode> = {
    totals: <TotalPicker totals={partOf(bet, "totals")} />,
    triplesLose: <CheckField label="Three alike lose" {...ticked(partOf(bet, "triplesLose"))} />,
    rolls: <RollPicker rolls={partOf(bet, "rolls")} named={named} />,
    cases: <Cases cases={partOf(bet, "cases")} named={named} />,
  };
  return (
    <>
      <SelectField
        label="Wins on"
        value={when}
        options={Object.entries(BET_FORMS).map(([kind, { title }]) => [kind, title])}
        onChange={(kind) => bet.update((old) => withKind(old, kind as BetDraft["when"]))}
      />
      {BET_FORMS[when].fields.map((field) => fields[field])}
    </>
  );
}

export function BetRow({ bets, index, named, odds, originalOdds }: BetRowProps): VNode {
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
          <Tuner bet={bet} checked={odds?.tunable} />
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
