import { type RuleSet, withPurse } from "../../games/RuleSet.js";
import { formatMoney, parseMoney } from "../../money/amounts.js";
import { checkPlayerName, checkPlayerNames, parseName, parseNameList } from "../../session/names.js";
import { newGame } from "../../session/newGame.js";
import { SessionCore } from "../../session/SessionCore.js";
import { TridiceError } from "../../support/errors.js";
import { refusalOf } from "../notices.js";

/** The form that sets up a game, as it is typed. */
export type SetUp = Readonly<
  Record<
    "company" | "thrower" | "name" | "computer" | "first" | "second" | "players" | "purse" | "seed",
    string
  >
>;

export const BLANK: SetUp = {
  company: "alone",
  thrower: "browser",
  name: "",
  computer: "",
  first: "",
  second: "",
  players: "",
  purse: "",
  seed: "",
};

export interface SetUpFault {
  readonly field: keyof SetUp;
  readonly text: string;
}

function withTypedPurse(rules: RuleSet, typed: string): RuleSet {
  if (typed === "") return rules;
  const purse = parseMoney(typed, rules.currency);
  if (rules.kind === "duel" || purse >= rules.minBet) return withPurse(rules, purse);
  const least = formatMoney(rules.minBet, rules.currency);
  throw new TridiceError("bad-amount", `The purse must cover the minimum bet of ${least}.`);
}

/** The game that the form asks for, or the first field that is at fault. */
export function sessionFor(offered: RuleSet, form: SetUp): SessionCore | SetUpFault {
  let fault: SetUpFault | undefined;
  function read<Value>(field: keyof SetUp, parse: (typed: string) => Value): Value | undefined {
    let value: Value | undefined;
    const text = refusalOf(() => {
      value = parse(form[field].trim());
    });
    if (text) fault ??= { field, text };
    return value;
  }
  function seats(): { names?: string[]; players?: string[] } {
    if (offered.kind === "table") {
      if (form.company === "alone") return {};
      return { players: read("players", (list) => checkPlayerNames(offered, parseNameList(list))) };
    }
    if (form.company === "alone")
      return { names: [read("name", parseName), read("computer", parseName)].map(String) };
    const first = read("first", (name) => checkPlayerName(name, [])) ?? "";
    return { players: [first, read("second", (name) => checkPlayerName(name, [first])) ?? ""] };
  }

  const people = seats();
  const rules = read("purse", (purse) => withTypedPurse(offered, purse));
  const dice = form.thrower === "real" ? { dice: "ask" } : { seed: form.seed.trim() || undefined };
  return fault ?? new SessionCore(newGame({ rules: rules ?? offered, ...people, ...dice }));
}
