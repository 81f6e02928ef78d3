import { type Faces, type NamedFace, parseFaces } from "../dice/faces.js";
import type { RuleSet } from "../games/RuleSet.js";
import { parseMoney } from "../money/amounts.js";
import { looseForm, printable, quote, suggest } from "../support/text.js";
import { checkAt, type Fields, itemsOf, rawTextOf, refuseAt, textOf, type Value } from "./tree.js";

export const LONGEST_NAME = 100;
export const LONGEST_DESCRIPTION = 200;
export const LONGEST_CURRENCY = 4;

/** Reads a key's value if it is given, and otherwise keeps what was inherited. */
export function orInherited<Result>(
  value: Value | undefined,
  read: (value: Value) => Result,
  inherited: Result,
): Result {
  return value === undefined ? inherited : read(value);
}

/** The same for a key that may be left out, which `null` switches off. */
export function optional<Result>(
  value: Value | undefined,
  read: (value: Value) => Result,
  inherited?: Result,
): Result | undefined {
  return value?.shape === "nothing" ? undefined : orInherited(value, read, inherited);
}

/** A number where the text is one, and otherwise the text, for the rule set's check to refuse. */
export function readNumber(value: Value): number {
  const text = textOf(value, "a number").toLowerCase();
  return (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text) as number;
}

export function readKeyword<Word extends string>(value: Value, key: string, words: readonly Word[]): Word {
  const text = textOf(value, `a word for ${key}`);
  const word = words.find((known) => looseForm(known) === looseForm(text));
  return word ?? refuseAt(value, `${key} cannot be ${quote(text)}. ${suggest(text, words)}`);
}

export function readYesOrNo(value: Value, key: string): boolean {
  const text = textOf(value, `true or false for ${key}`);
  if (/^(true|yes|y|on|1)$/i.test(text)) return true;
  if (/^(false|no|n|off|0)$/i.test(text)) return false;
  return refuseAt(value, `${key} is true or false, not ${quote(text)}.`);
}

/** One line, and safe to show wherever it goes. */
export function readLine(value: Value): string {
  return printable(rawTextOf(value, "text").replace(/[ \t\r\n\u00a0]+/g, " "));
}

export function readName(value: Value, what = "A name or label", longest = LONGEST_NAME): string {
  const name = readLine(value);
  if (name !== "" && [...name].length <= longest) return name;
  return refuseAt(value, `${what} has 1 to ${longest} characters.`);
}

function readCurrency(value: Value): string {
  const symbol = textOf(value, "a currency symbol");
  if (
    /^[\p{L}\p{Sc}\p{So}][\p{L}\p{M}\p{Sc}\p{So}./]*$/u.test(symbol) &&
    [...symbol].length <= LONGEST_CURRENCY
  ) {
    return symbol;
  }
  const wanted = `a symbol of up to ${LONGEST_CURRENCY} characters, such as £ or kr`;
  return refuseAt(value, `currency is ${wanted}, not ${quote(symbol)}.`);
}

export function readMoney(value: Value, currency: string): number {
  const text = textOf(value, "an amount");
  return checkAt(value, () => parseMoney(text, currency));
}

/** An amount that may be switched off. */
export function readCap(value: Value, currency: string): number | undefined {
  const isNone = /^(none|unlimited|no limit|infinity)$/i.test(textOf(value, "an amount"));
  return isNone ? undefined : readMoney(value, currency);
}

/** Each roll is a list of faces, or text such as `1-2-3`. The rule set's check counts the faces. */
export function readRolls(value: Value, named?: readonly NamedFace[]): Faces[] {
  return itemsOf(value).map((roll) =>
    itemsOf(roll).flatMap((item) => {
      const text = textOf(item, "a face").replace(/\.0+$/, "");
      return checkAt(item, () => parseFaces(text, named));
    }),
  ) as unknown as Faces[];
}

export const COMMON_KEYS = ["name", "kind", "extends", "currency", "purse", "maxBet", "$schema"] as const;

/** What tables and duels both have. */
export function readCommon(
  fields: Fields<(typeof COMMON_KEYS)[number]>,
  base: RuleSet,
): Pick<RuleSet, "name" | "currency" | "purse" | "maxBet"> {
  const currency = orInherited(fields.currency, readCurrency, base.currency);
  return {
    name: orInherited(fields.name, readName, base.name),
    currency,
    purse: orInherited(fields.purse, (value) => readMoney(value, currency), base.purse),
    maxBet: optional(fields.maxBet, (value) => readCap(value, currency), base.maxBet),
  };
}
