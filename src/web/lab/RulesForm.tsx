import type { VNode } from "preact";
import type { LEADS, PAIR_SCORES } from "../../duel/rules.js";
import type { BetData } from "../../rules/rulesToData.js";
import type { OddsRow } from "../../text/odds.js";
import { CheckField, SelectField, TextField } from "../parts/fields.js";
import { draft, draftFault, editDraft } from "./state.js";

const LEAD_WORDS: Record<(typeof LEADS)[number], string> = {
  human: "You",
  computer: "The computer",
  toss: "A toss decides",
};
const PAIR_WORDS: Record<(typeof PAIR_SCORES)[number], string> = {
  lesser: "Lesser of sum and odd die",
  "odd-die": "The odd die",
};
const DICE_WORDS: readonly string[] = ["one die", "two dice", "three dice"];

function isAtFault(path: string): boolean {
  return draftFault.value.startsWith(`rules.${path}:`);
}

/** A field for one key of the rules. With a placeholder it may be left empty. */
function RuleField({
  name,
  label,
  placeholder,
}: {
  name: string;
  label: string;
  placeholder?: string;
}): VNode {
  return (
    <TextField
      label={label}
      placeholder={placeholder}
      value={String(draft.value[name] ?? "")}
      invalid={isAtFault(name)}
      onChange={(text) => editDraft({ [name]: placeholder && text === "" ? undefined : text })}
    />
  );
}

function RuleChoice({
  name,
  label,
  words,
}: {
  name: string;
  label: string;
  words: Record<string, string>;
}): VNode {
  return (
    <SelectField
      label={label}
      value={String(draft.value[name])}
      options={Object.entries(words)}
      onChange={(word) => editDraft({ [name]: word })}
    />
  );
}

function PayoutRow({ row: { bet, label, houseEdge, odds } }: { row: OddsRow }): VNode {
  const { bets = {} } = draft.value;
  const { pays } = bets[bet.name];
  const set = (changed: BetData["pays"]): void =>
    editDraft({ bets: { ...bets, [bet.name]: { ...bets[bet.name], pays: changed } } });
  const path = `bets.${bet.name}.pays`;
  return (
    <li>
      <span>
        {label}
        <small class={odds.houseEdge.lt(0) ? "loss" : undefined}>edge {houseEdge}</small>
      </span>
      {typeof pays === "object" ? (
        pays.map((payout, at) => (
          <TextField
            key={DICE_WORDS[at]}
            bare
            label={`${label} pays, for ${DICE_WORDS[at]}`}
            value={String(payout)}
            invalid={isAtFault(`${path}.${at}`)}
            onChange={(text) => set(pays.with(at, text))}
          />
        ))
      ) : (
        <TextField
          bare
          label={`${label} pays`}
          value={String(pays)}
          invalid={isAtFault(path)}
          onChange={set}
        />
      )}
    </li>
  );
}

export function TableForm({ rows }: { rows: readonly OddsRow[] }): VNode {
  return (
    <>
      <h3>Payouts, to 1</h3>
      <ul class="payouts">
        {rows.map((row) => (
          <PayoutRow key={row.bet.name} row={row} />
        ))}
      </ul>
      <details>
        <summary>Name, purse and limits</summary>
        <div class="fields">
          <RuleField name="name" label="Name" />
          <RuleField name="currency" label="Currency" />
          <RuleField name="purse" label="Starting purse" />
          <RuleField name="minBet" label="Minimum bet" />
          <RuleField name="maxBet" label="Maximum bet" placeholder="none" />
        </div>
      </details>
    </>
  );
}

export function DuelForm(): VNode {
  return (
    <div class="fields">
      <RuleField name="name" label="Name" />
      <RuleField name="tries" label="Throws a turn" />
      <RuleField name="purse" label="Your purse" />
      <RuleField name="computerPurse" label="Computer's purse" placeholder="the same" />
      <RuleField name="maxBet" label="Cap on the stake" placeholder="none" />
      <RuleChoice name="lead" label="Throws first" words={LEAD_WORDS} />
      <div class="wide">
        <RuleChoice name="pairScore" label="A pair scores" words={PAIR_WORDS} />
        <CheckField
          label="A score may be rerolled"
          checked={draft.value.rerolls === true}
          onChange={(rerolls) => editDraft({ rerolls })}
        />
      </div>
    </div>
  );
}
