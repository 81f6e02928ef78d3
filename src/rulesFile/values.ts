import { parseMoney } from "../money/parseMoney.js";
import { looseForm } from "../support/looseForm.js";
import { printable, quote } from "../support/printable.js";
import { suggest } from "../support/suggest.js";
import { checkAt, rawTextOf, refuseAt, textOf, type Value } from "./tree.js";

export const LONGEST_NAME = 100;
export const LONGEST_CURRENCY = 4;

/** Reads a key's value if it is given, and otherwise keeps what was inherited. */
export function orInherited<Result>(
  value: Value | undefined,
  read: (value: Value) => Result,
  inherited: Result,
): Result {
  return value === undefined ? inherited : read(value);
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

/** A name or label: one line, and safe to show wherever it goes. */
export function readName(value: Value): string {
  const name = printable(rawTextOf(value, "a name").replace(/[ \t\r\n\u00a0]+/g, " "));
  if (name !== "" && [...name].length <= LONGEST_NAME) return name;
  return refuseAt(value, `A name or label has 1 to ${LONGEST_NAME} characters.`);
}

export function readCurrency(value: Value): string {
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

export function readMoney(value: Value, currency: string, check?: (dollars: number) => number): number {
  const text = textOf(value, "an amount");
  return checkAt(value, () => (check ?? Number)(parseMoney(text, currency)));
}

/** An amount that may be switched off. */
export function readCap(
  value: Value,
  currency: string,
  check?: (dollars: number) => number,
): number | undefined {
  const none = value.shape === "nothing" || /^(none|unlimited|no limit)$/i.test(textOf(value, "an amount"));
  return none ? undefined : readMoney(value, currency, check);
}

/** Leaves out the keys with no value, so that equal rules are equal data. */
export function withoutGaps<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}
