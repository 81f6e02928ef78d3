/** What the checks of a table and of a duel share. They take nothing on trust, not even the types. */
import { checkFace, type Faces } from "../dice/faces.js";
import { type ErrorCode, type RulesPath, TridiceError } from "../support/errors.js";
import { printable, quote, suggest } from "../support/text.js";
import { frozen } from "./table/rules.js";

/** A fault in a rule set. Where two values clash it has both paths, as a file may hold only one of them. */
export class RuleFault extends TridiceError {
  override readonly path: RulesPath;
  override readonly reason: string;
  readonly paths: readonly RulesPath[];

  constructor(reason: string, paths: readonly RulesPath[], code: ErrorCode = "bad-rules") {
    const [path] = paths;
    super(code, path.length > 1 ? `rules.${printable(path.join("."))}: ${reason}` : reason);
    this.path = path;
    this.reason = reason;
    this.paths = paths;
  }
}

export function refuseRule(path: RulesPath, reason: string): never {
  throw new RuleFault(reason, [path]);
}

/** Runs a check that knows nothing of rule sets, and gives its refusal a path. */
export function checkRule<Result>(path: RulesPath, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof TridiceError ? new RuleFault(error.message, [path], error.code) : error;
  }
}

/** Checks one of a duel's keywords. */
export function checkChoice<Choice>(
  path: RulesPath,
  value: Choice,
  choices: readonly Choice[],
  what = path.at(-1),
): Choice {
  if (choices.includes(value)) return value;
  return refuseRule(
    path,
    `${quote(value)} is not a duel's ${what}. ${suggest(String(value), choices.map(String))}`,
  );
}

export function checkText(path: RulesPath, text: string): string {
  return typeof text === "string" ? text : refuseRule(path, `${path.at(-1)} is text, not ${quote(text)}.`);
}

export function checkObject<Data>(path: RulesPath, data: Data, what: string): Data {
  return typeof data === "object" && data !== null
    ? data
    : refuseRule(path, `Expected ${what}, not ${quote(data)}.`);
}

/** Checks each item of a list that may not be empty. */
export function checkEach<Item, Result>(
  path: RulesPath,
  items: readonly Item[] | undefined,
  check: (path: RulesPath, item: Item) => Result,
): Result[] {
  if (!Array.isArray(items) || items.length === 0)
    refuseRule(path, `${path.at(-1)} is a list of one or more.`);
  return Array.from(items, (item, at) => check([...path, at], item));
}

/** Checks a key that may be left out. */
export function ifGiven<Given, Result>(
  path: RulesPath,
  value: Given | undefined,
  check: (path: RulesPath, value: Given) => Result,
): Result | undefined {
  return value === undefined || value === null ? undefined : check(path, value);
}

function checkRoll(path: RulesPath, roll: Faces): Faces {
  if (!Array.isArray(roll) || roll.length !== 3) {
    refuseRule(path, "A roll has three faces, as in rolls: [[1, 2, 3], [4, 5, 6]].");
  }
  const [low, middle, high] = checkRule(path, () => Array.from(roll, checkFace)).sort();
  return [low, middle, high];
}

/** Each roll once, with its faces from lowest to highest. */
export function checkRolls(path: RulesPath, rolls: readonly Faces[]): Faces[] {
  return [...new Map(checkEach(path, rolls, checkRoll).map((roll) => [String(roll), roll])).values()];
}

/** Leaves out the keys with no value, so that equal rules are equal data. */
export function withoutGaps<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}

/** Whether `given` says just what its checked copy says, and can never say anything else. */
function isFrozenAs(given: unknown, copy: unknown): boolean {
  if (typeof copy !== "object" || typeof given !== "object" || !copy || !given) return given === copy;
  const keys = Object.keys({ ...given, ...copy }) as never[];
  return Object.isFrozen(given) && keys.every((key) => isFrozenAs(given[key], copy[key]));
}

const checked = new WeakSet<object>();

/**
 * A rule set that is checked and cannot change, so that whatever is worked out from it may be cached.
 * It is `given` itself if that is frozen, and otherwise a copy: the caller's object stays the caller's.
 */
export function checkOnce<Rules extends object>(given: Partial<Rules>, checkedCopy: () => Rules): Rules {
  if (checked.has(given)) return given as Rules;
  const copy = frozen(checkedCopy());
  const rules = isFrozenAs(given, copy) ? (given as Rules) : copy;
  checked.add(rules);
  return rules;
}
