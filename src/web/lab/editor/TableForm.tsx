import type { VNode } from "preact";
import type { TableDraft } from "../draft/Draft.js";
import { type Game, gameOf, oddsByKey } from "../draft/Game.js";
import { LABELS } from "../draft/labels.js";
import { type Binding, partOf } from "../parts/Binding.js";
import { FaultNote, Field } from "../parts/fields.js";
import { BetRow } from "./BetRow.js";
import { newBet } from "./betKinds.js";
import { Faces, namedFacesOf } from "./Faces.js";
import { AddButton, FoldedSection } from "./rows.js";

const MONEY_KEYS = ["currency", "purse", "minBet", "maxBet"] as const;

function Money({ table }: { table: Binding<TableDraft> }): VNode {
  const { currency, purse, minBet, maxBet } = table.value;
  const limits = maxBet ? `${currency}${minBet} to ${currency}${maxBet}` : `from ${currency}${minBet}`;
  return (
    <FoldedSection
      title="Money"
      summary={`purse ${currency}${purse}, bets ${limits}`}
      hidesFault={MONEY_KEYS.some((key) => partOf(table, key).fault)}
    >
      <div class="fields">
        {MONEY_KEYS.map((key) => (
          <Field
            key={key}
            label={LABELS[key]}
            text={partOf(table, key)}
            numeric={key !== "currency"}
            placeholder={key === "maxBet" ? "none" : undefined}
          />
        ))}
      </div>
    </FoldedSection>
  );
}

export function TableForm({
  table,
  origin,
}: {
  table: Binding<TableDraft>;
  origin: Game | undefined;
}): VNode {
  const bets = partOf(table, "bets");
  const [odds, originalOdds] = [gameOf(table.value), origin].map(oddsByKey);
  return (
    <>
      <Field label={LABELS.name} text={partOf(table, "name")} />
      <div class="rows">
        <Money table={table} />
        <Faces table={table} />
      </div>
      <div class="list-head">
        <h3>{LABELS.bets}</h3>
        <span>Pays, to 1</span>
        <span>Edge</span>
      </div>
      {bets.fault?.path.length === 0 && <FaultNote fault={bets.fault} />}
      <ol class="rows">
        {bets.value.map(({ key }, index) => (
          <BetRow
            key={key}
            bets={bets}
            index={index}
            named={namedFacesOf(table.value)}
            odds={odds.get(key)}
            originalOdds={originalOdds.get(key)}
          />
        ))}
      </ol>
      <AddButton list={bets} label="Add a bet" make={() => newBet(bets.value)} />
    </>
  );
}
