import { type Signal, signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BUILT_IN } from "../../games/builtIn.js";
import type { RuleSet } from "../../games/RuleSet.js";
import { formatMoney } from "../../money/amounts.js";
import { DEFAULT_NAMES } from "../../session/names.js";
import { SessionCore } from "../../session/SessionCore.js";
import { messageOf } from "../../support/errors.js";
import { duelRulesText } from "../../wording/duel.js";
import { tableRulesText } from "../../wording/table.js";
import { startGame } from "../games/opening.js";
import { rulesIn } from "../games/rulesAddress.js";
import { bound, Fault, SelectField, TextField, type TextFieldProps } from "../parts/fields.js";
import { catchFocus } from "../parts/pageChange.js";
import { addressOf, goBack, replaceAddress, route } from "../route.js";
import { GamePicture } from "./GamePicture.js";
import { BLANK, type SetUp, type SetUpFault, sessionFor } from "./setUp.js";
import "./newGame.css";

/** It outlasts the page, so that the same people need not be typed in for their next game. */
const form: Signal<SetUp> = signal(BLANK);

interface ChoiceProps {
  readonly legend: string;
  readonly field: keyof SetUp;
  readonly options: Readonly<Record<string, string>>;
}

function Choice({ legend, field, options }: ChoiceProps): VNode {
  const { value, onChange } = bound(form, field);
  return (
    <fieldset class="either">
      <legend>{legend}</legend>
      {Object.entries(options).map(([key, label]) => (
        <label key={key}>
          <input type="radio" name={field} checked={key === value} onChange={() => onChange(key)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

type Field = readonly [key: keyof SetUp, label: string, more?: Partial<TextFieldProps>];

const SEED: Field = ["seed", "Seed, to repeat a game", { verbatim: true, placeholder: "None" }];

function nameFields({ kind }: RuleSet, isAlone: boolean): Field[] {
  if (kind === "table")
    return isAlone ? [] : [["players", "Names, with commas between", { placeholder: "Ann, Bob, Cy" }]];
  if (!isAlone)
    return [
      ["first", "First player"],
      ["second", "Second player"],
    ];
  return [
    ["name", "Your name", { placeholder: DEFAULT_NAMES[0] }],
    ["computer", "The computer's name", { placeholder: DEFAULT_NAMES[1] }],
  ];
}

function Form({ rules, detail }: { rules: RuleSet; detail: string }): VNode {
  const fault = useSignal<SetUpFault | undefined>(undefined);
  const element = useRef<HTMLFormElement>(null);
  const builtIn = BUILT_IN.find((entry) => entry.rules === rules);
  const own = useRef<[string, string][]>([]);
  if (!builtIn) own.current = [[detail, `${rules.name} (your rules)`]];
  const [isDuel, isAlone] = [rules.kind === "duel", form.value.company === "alone"];
  const isReal = form.value.thrower === "real";
  const purse: Field = [
    "purse",
    "Starting purse",
    { numeric: true, placeholder: formatMoney(rules.purse, rules.currency) },
  ];
  const people = isAlone ? undefined : [form.value.first || "Player one", form.value.second || "Player two"];

  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    element.current?.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
  }, [fault.value]);
  /** Fields that share a row, and under them the fault of either. */
  const row = (...fields: Field[]): VNode => (
    <div class="set-up-row">
      {fields.map(([key, label, more]) => (
        <TextField
          key={key}
          label={label}
          invalid={fault.value?.field === key}
          {...bound(form, key)}
          {...more}
        />
      ))}
      {fields.some(([key]) => key === fault.value?.field) && <Fault text={fault.value?.text ?? ""} />}
    </div>
  );
  const forgetFault = (): void => {
    fault.value = undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const started = sessionFor(rules, form.value);
    if (started instanceof SessionCore) void startGame(started, true);
    else fault.value = started;
  };

  return (
    <form class="card new-game" ref={element} onSubmit={submit} onInput={forgetFault}>
      <GamePicture id={builtIn?.id} rules={rules} />
      <h1>{rules.name}</h1>
      <div class="set-up-fields">
        <SelectField
          label="Game"
          value={builtIn?.id ?? detail}
          onChange={(chosen) => replaceAddress("new", chosen)}
          options={[...own.current, ...BUILT_IN.map(({ id, rules: { name } }) => [id, name] as const)]}
        />
        <Choice
          legend="Who plays"
          field="company"
          options={
            isDuel ? { alone: "One person", friends: "Two people" } : { alone: "Just me", friends: "Friends" }
          }
        />
        {row(...nameFields(rules, isAlone))}
        <Choice legend="Who throws" field="thrower" options={{ browser: "The browser", real: "Real dice" }} />
        {isReal ? row(purse) : row(purse, SEED)}
        {isReal && <p class="quiet">Throw your own dice and tap in what they show. A slip can be undone.</p>}
      </div>
      <p class="quiet rules-text">
        {rules.kind === "duel" ? duelRulesText(rules, people) : tableRulesText(rules)}
      </p>
      <div class="actions">
        <button type="submit" class="primary">
          Start
        </button>
        <button type="button" onClick={goBack}>
          Cancel
        </button>
      </div>
    </form>
  );
}

/** `#/new/NAME`, or `#/new/rules/JSON` for rules that are not built in. */
export function NewGame(): VNode {
  const { detail } = route.value;
  const rules = useMemo(() => {
    try {
      return rulesIn(detail);
    } catch (error) {
      return messageOf(error);
    }
  }, [detail]);
  useLayoutEffect(() => {
    form.value = { ...form.value, purse: "", seed: "" };
    catchFocus();
  }, []);
  if (typeof rules !== "string") return <Form rules={rules} detail={detail} />;
  return (
    <div class="card form" role="alert">
      <h1>This game cannot be set up</h1>
      <p>{rules}</p>
      <div class="actions">
        <a class="button primary" href={addressOf("home")}>
          All games
        </a>
      </div>
    </div>
  );
}
