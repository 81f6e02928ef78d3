import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BUILT_IN } from "../../games/builtIn/builtIn.js";
import { type RuleSet, withPurse } from "../../games/RuleSet.js";
import { parseMoney } from "../../money/parseMoney.js";
import type { DiceSetting } from "../../play/DiceSupply.js";
import { DEFAULT_NAMES, parseName } from "../../play/names.js";
import { sameRules } from "../../rulesFile/rulesToData.js";
import { duelRulesText } from "../../wording/duel.js";
import { tableRulesText } from "../../wording/table.js";
import { refusalOf } from "../notices.js";
import { bound, Fault, SelectField, TextField } from "../parts/fields.js";
import { arrive } from "../parts/focus.js";
import { startDuel, startTable } from "./current.js";

interface Props {
  /** The rules to offer first. */
  readonly rules: RuleSet;
  readonly names?: readonly [string, string];
  /** Where the dice go on from when no seed is typed. */
  readonly dice?: DiceSetting;
  readonly onDone: () => void;
  readonly canCancel: boolean;
}

export function NewGame({ rules: offered, names = ["", ""], dice, onDone, canCancel }: Props): VNode {
  const others = BUILT_IN.map(({ rules }) => rules).filter(({ kind }) => kind === offered.kind);
  const same = others.findIndex((rules) => sameRules(rules, offered));
  const choices = same < 0 ? [offered, ...others] : others;
  const form = useSignal({
    choice: String(Math.max(0, same)),
    human: names[0],
    computer: names[1],
    purse: "",
    seed: "",
  });
  const fault = useSignal("");
  useLayoutEffect(arrive, []);
  const chosen = choices[Number(form.value.choice)];

  const start = (): void => {
    const { human, computer, purse, seed } = form.value;
    const rules = purse.trim() === "" ? chosen : withPurse(chosen, parseMoney(purse, chosen.currency));
    const source: DiceSetting =
      seed === "" ? (dice ?? { source: "secure" }) : { source: "seed", seed, position: 0 };
    const players = { human: parseName(human, "human"), computer: parseName(computer, "computer") };
    (rules.kind === "duel" ? startDuel(rules, players, source) : startTable(rules, source)).save();
    onDone();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    fault.value = refusalOf(start);
  };

  return (
    <form class="card new-game" onSubmit={submit}>
      <h1>{offered.kind === "duel" ? "A duel with the computer" : "A new table"}</h1>
      <p class="quiet">{chosen.kind === "duel" ? duelRulesText(chosen) : tableRulesText(chosen)}</p>
      <div class="fields">
        {offered.kind === "duel" && (
          <>
            <TextField label="Your name" placeholder={DEFAULT_NAMES.human} {...bound(form, "human")} />
            <TextField
              label="The computer's name"
              placeholder={DEFAULT_NAMES.computer}
              {...bound(form, "computer")}
            />
          </>
        )}
        <SelectField
          label="Rules"
          options={choices.map((rules, at) => [
            String(at),
            same < 0 && at === 0 ? `${rules.name} (your rules)` : rules.name,
          ])}
          {...bound(form, "choice")}
        />
        <TextField
          label="Starting purse"
          numeric
          placeholder={String(chosen.purse)}
          {...bound(form, "purse")}
        />
        <TextField label="Seed, to repeat a game" placeholder="none" {...bound(form, "seed")} />
      </div>
      <Fault text={fault.value} />
      <div class="actions">
        <button type="submit" class="primary">
          Start
        </button>
        {canCancel && (
          <button type="button" onClick={onDone}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
