import type { DuelRules } from "../../../games/duel/rules.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { type Spot, spotsOn } from "../../../games/table/spots.js";
import { duelOdds } from "../../../odds/duelOdds.js";
import { readBetName } from "../../../rulesFile/readBet.js";
import { defineRules } from "../../../rulesFile/readRules.js";
import { refuseAt } from "../../../rulesFile/tree.js";
import { TridiceError } from "../../../support/errors.js";
import { remembered } from "../../../support/remembered.js";
import { type OddsRow, oddsRows } from "../../../wording/odds.js";
import type { FieldFault, Path } from "../parts/forms.js";
import { fileOf } from "./conversion.js";
import { type BetDraft, type Draft, nameOfBet } from "./Draft.js";
import { betTitle, handTitle, LABELS, payoutLabel, TYPED_AS } from "./labels.js";

/** A field of the form: the way to it, the row that it is in if any, and its label. */
interface Field {
  readonly path: Path;
  readonly row?: string;
  readonly label?: string;
}

function labelOfKey(key: string | number | undefined): string | undefined {
  return Object.hasOwn(LABELS, String(key)) ? LABELS[key as keyof typeof LABELS] : undefined;
}

function fieldInBet(bet: BetDraft, [key, index = 0, inner]: Path): Field {
  const row = betTitle(bet);
  if (key === undefined) return { path: [], row };
  if (key === "pays") return { path: [key, index], label: payoutLabel(bet, Number(index)) };
  if (key === "name") return { path: [key], row, label: TYPED_AS };
  if (key !== "cases" || inner === undefined) return { path: [key], row, label: labelOfKey(key) };
  return { path: [key, index, inner], row: `${row}, case ${Number(index) + 1}`, label: labelOfKey(inner) };
}

/** A rules file finds its bets by name, and the form by position. */
function fieldAt(draft: Draft, path: Path): Field {
  const [list, item, key] = path;
  if (item === undefined) return { path, label: labelOfKey(list) ?? "Rules" };
  if (list === "noScore") return { path, row: LABELS.noScore, label: labelOfKey(item) };
  if (draft.kind === "table" && list === "bets") {
    const index = draft.bets.findLastIndex((bet) => nameOfBet(bet) === item);
    if (index < 0) return { path: [list], label: LABELS.bets };
    const field = fieldInBet(draft.bets[index], path.slice(2));
    return { ...field, path: [list, index, ...field.path] };
  }
  const row = draft.kind === "duel" ? handTitle(draft.hands[Number(item)]) : `Face ${Number(item) + 1}`;
  return { path: path.slice(0, 3), row, label: labelOfKey(key) };
}

function reasonIfEmpty(draft: Draft, path: Path): string | undefined {
  const value = path.reduce((part: unknown, key) => Object(part)[key], draft);
  if (typeof value === "string") return value.trim() === "" ? "Fill this in." : undefined;
  return Array.isArray(value) && value.length === 0 ? "There must be at least one." : undefined;
}

/** What the rules reader says of a place in a file, said of the form's field. */
export function faultAt(draft: Draft, filePath: Path, fileReason: string): FieldFault {
  const { path, row, label } = fieldAt(draft, filePath);
  const reason = reasonIfEmpty(draft, path) ?? fileReason;
  // A reason may start with its key, as in "tries is a whole number", and may mention others.
  const key = `${path.at(-1)} `;
  const ending = reason.startsWith(key) ? reason.slice(key.length - 1) : `: ${reason}`;
  const text = ending.replace(
    /(this bet's )?\b(minBet|maxBet)\b/g,
    (_, whose = "the ", other) => whose + labelOfKey(other)?.toLowerCase(),
  );
  return { path, text: [row, label].filter(Boolean).join(", ") + text };
}

/** The rules that a draft makes, with its bets and hands in the same order, or else why it makes none. */
export interface Reading {
  readonly rules?: RuleSet;
  readonly fault?: FieldFault;
  readonly warnings: readonly string[];
}

/** In a file a bet's name is a key. It has no place of its own there, and a repeat would silently replace a bet. */
function checkBetNames(draft: Draft): void {
  const names = draft.kind === "table" ? draft.bets.map(nameOfBet) : [];
  for (const [index, name] of names.entries()) {
    const bet = { place: "rules", path: ["bets", name] };
    const field = { ...bet, path: [...bet.path, "name"] };
    readBetName({ ...field, key: name, value: { ...bet, shape: "nothing" } });
    if (names.indexOf(name) < index)
      refuseAt(bet, `Another bet is also typed as "${name}". Rename one of them.`);
  }
}

function read(draft: Draft): Reading {
  const warnings: string[] = [];
  try {
    checkBetNames(draft);
    const rules = defineRules(fileOf(draft), {
      onWarning: ({ path, reason }) => warnings.push(faultAt(draft, path, reason).text),
    });
    return { rules, warnings };
  } catch (error) {
    if (!(error instanceof TridiceError)) throw error;
    return { fault: faultAt(draft, error.path ?? [], error.reason ?? error.message), warnings: [] };
  }
}

export const readDraft = remembered(read);

/** A draft that makes sense, with its rules. */
export interface Game {
  readonly draft: Draft;
  readonly rules: RuleSet;
}

export function gameOf(draft: Draft): Game | undefined {
  const { rules } = readDraft(draft);
  return rules && { draft, rules };
}

/** The keys of a table's bets, in order. A duel has none. */
export function betKeysOf({ draft }: Game): string[] {
  return draft.kind === "table" ? draft.bets.map(({ key }) => key) : [];
}

export const oddsOfDuel = remembered((rules: DuelRules) => duelOdds(rules));
const oddsOfTable = remembered(oddsRows);

/** The odds of each bet, by its key. */
export function oddsByKey(game: Game | undefined): ReadonlyMap<string, OddsRow> {
  if (game?.rules.kind !== "table") return new Map();
  const keys = betKeysOf(game);
  return new Map(oddsOfTable(game.rules).map((row, index) => [keys[index], row]));
}

/** Every spot, by an id made of its bet's key and its faces. */
export function spotChoices(game: Game): Map<string, Spot> {
  const { rules } = game;
  if (rules.kind !== "table") return new Map();
  return new Map(
    betKeysOf(game).flatMap((key, index) =>
      spotsOn(rules, rules.bets[index]).map((spot) => [[key, ...spot.faces].join(":"), spot] as const),
    ),
  );
}

/** The game that a design started from, unless it plays just as the design does now. */
export function originalOf({ draft, origin }: { draft: Draft; origin: Draft }): Game | undefined {
  return JSON.stringify({ ...draft, name: origin.name }) === JSON.stringify(origin)
    ? undefined
    : gameOf(origin);
}
