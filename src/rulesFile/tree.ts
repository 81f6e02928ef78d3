import { looseForm } from "../support/looseForm.js";
import { quote } from "../support/printable.js";
import { suggest } from "../support/suggest.js";
import { TridiceError } from "../support/TridiceError.js";

/**
 * A value in a rules file, not yet checked. Numbers stay as they were written, so that `1.000`
 * can be questioned. `place` says where it stands, for messages.
 */
export type Value = { readonly place: string } & (
  | { readonly shape: "nothing" }
  | { readonly shape: "text"; readonly text: string }
  | { readonly shape: "list"; readonly items: readonly Value[] }
  | { readonly shape: "map"; readonly entries: readonly Entry[] }
);

export interface Entry {
  readonly key: string;
  readonly place: string;
  readonly value: Value;
}

/** Rules nest five deep at most: file, bets, bet, rolls, roll. */
export const DEEPEST = 8;

export function refuseAt({ place }: { readonly place: string }, cause: string): never {
  throw new TridiceError("bad-rules", `${place}: ${cause}`);
}

/** Runs a check that knows nothing of files, and gives its refusal a place. */
export function checkAt<Result>(at: { readonly place: string }, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof TridiceError) refuseAt(at, error.message);
    throw error;
  }
}

/** Plain data as a value, with paths such as `rules.bets.big` for places. */
export function valueOfData(data: unknown, place: string, depth = 0): Value {
  if (depth > DEEPEST) refuseAt({ place }, "This is nested too deeply to be rules.");
  if (data === null || data === undefined) return { shape: "nothing", place };
  if (typeof data !== "object") return { shape: "text", text: String(data), place };
  const entries = Object.entries(data)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]): Entry => {
      const value = valueOfData(item, `${place}.${quote(key).slice(1, -1)}`, depth + 1);
      return { key, value, place: value.place };
    });
  if (Array.isArray(data)) return { shape: "list", items: entries.map(({ value }) => value), place };
  return { shape: "map", entries, place };
}

export function rawTextOf(value: Value, wanted: string): string {
  if (value.shape === "text") return value.text.trim();
  const found = { nothing: "nothing", list: "a list", map: "keys and values" }[value.shape];
  return refuseAt(value, `Expected ${wanted}, but found ${found}.`);
}

/** The text of a number or keyword, without the curly quotes that a word processor leaves. */
export function textOf(value: Value, wanted: string): string {
  return rawTextOf(value, wanted).replace(/^[“”„‘](.*)[”“’]$/, "$1");
}

export function itemsOf(value: Value): readonly Value[] {
  return value.shape === "list" ? value.items : [value];
}

/** The entries of a map, each key once. `sameKey` gives equal text for keys that count as one. */
export function entriesOf(value: Value, wanted: string, sameKey: (key: string) => string): readonly Entry[] {
  if (value.shape !== "map") return refuseAt(value, `Expected ${wanted}.`);
  const seen = new Map<string, Entry>();
  for (const entry of value.entries) {
    const first = seen.get(sameKey(entry.key));
    if (first) refuseAt(entry, `${quote(entry.key)} is defined twice. The first is at ${first.place}.`);
    seen.set(sameKey(entry.key), entry);
  }
  return value.entries;
}

export type Fields<Key extends string> = Partial<Record<Key, Value>>;

function wayOutOfKey(key: string, keys: readonly string[]): string {
  if (/^\d/.test(key)) return "Inside { }, a value with a comma needs quotes or [ ] around it.";
  return key.includes(":") ? "Put a space after the colon." : suggest(key, keys);
}

/** A map's values under their proper keys. An unknown key is refused, as it is likely a slip. */
export function fieldsOf<Key extends string>(value: Value, what: string, keys: readonly Key[]): Fields<Key> {
  const fields: Fields<Key> = {};
  for (const entry of entriesOf(value, `${what} written as "key: value"`, looseForm)) {
    const key = keys.find((known) => looseForm(known) === looseForm(entry.key));
    if (key === undefined) {
      refuseAt(entry, `${quote(entry.key)} is not a key of ${what}. ${wayOutOfKey(entry.key, keys)}`);
    }
    fields[key] = entry.value;
  }
  return fields;
}
