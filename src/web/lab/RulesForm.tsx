import type { VNode } from "preact";
import type { LEADS, PAIR_SCORES } from "../../games/duel/rules.js";
import type { BetData } from "../../rulesFile/rulesToData.js";
import type { OddsRow } from "../../wording/oddsText.js";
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

const LABELS = {
  name: "Name",
  currency: "Currency",
  purse: "Starting purse",
  computerPurse: "Computer's purse",
  minBet: "Minimum bet",
  maxBet: "Maximum bet",
  tries: "Tries a turn",
  lead: "Throws first",
  pairScore: "A pair scores",
} as const;
type RuleKey = keyof typeof LABELS;

/** The draft's fault, with the field's label in place of its path. */
export function faultText(rows: readonly OddsRow[]): string {
  return draftFault.value.replace(/^rules(.*?): /, (_, path: string): string => {
    const [, key, betName] = path.split(".");
    const label = rows.find(({ bet }) => bet.name === betName)?.label ?? LABELS[key as RuleKey];
    return label ? `${label}: ` : "";
  });
}

function isAtFault(path: string): boolean {
  return draftFault.value.startsWith(`rules.${path}:`);
}

/** A field for one key of the rules. With a placeholder it may be left empty. */
function RuleField({ name, placeholder }: { name: RuleKey; placeholder?: string }): VNode {
  return (
    <TextField
      label={LABELS[name]}
      placeholder={placeholder}
      value={String(draft.value[name] ?? "")}
      invalid={isAtFault(name)}
      onChange={(text) => editDraft({ [name]: placeholder && text === "" ? undefined : text })}
    />
  );
}

function RuleChoice({ name, words }: { name: RuleKey; words: Record<string, string> }): VNode {
  return (
    <SelectField
      label={LABELS[name]}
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
            caption={DICE_WORDS[at]}
            label={`${label} pays, for ${DICE_WORDS[at]}`}
            value={String(payout)}
            invalid={isAtFault(`${path}.${at}`)}
            onChange={(text) => set(pays.with(at, text))}
          />
        ))
      ) : (
        <TextField
          caption=""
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
          <RuleField name="name" />
          <RuleField name="currency" />
          <RuleField name="purse" />
          <RuleField name="minBet" />
          <RuleField name="maxBet" placeholder="none" />
        </div>
      </details>
    </>
  );
}

export function DuelForm(): VNode {
  return (
    <div class="fields">
      <RuleField name="name" />
      <RuleField name="tries" />
      <RuleField name="purse" />
      <RuleField name="computerPurse" placeholder="the same" />
      <RuleField name="maxBet" placeholder="none" />
      <RuleChoice name="lead" words={LEAD_WORDS} />
      <div class="wide">
        <RuleChoice name="pairScore" words={PAIR_WORDS} />
        <CheckField
          label="A score may be rerolled"
          checked={draft.value.rerolls === true}
          onChange={(rerolls) => editDraft({ rerolls })}
        />
      </div>
    </div>
  );
}
