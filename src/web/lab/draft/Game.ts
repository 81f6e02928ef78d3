import type { DuelRules } from "../../../games/duel/rules.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { type Spot, spotsOn } from "../../../games/table/spots.js";
import { duelOdds } from "../../../odds/duelOdds.js";
import { remembered } from "../../../support/remembered.js";
import { type OddsRow, oddsRows } from "../../../wording/oddsText.js";
import type { Draft } from "./Draft.js";
import { readDraft } from "./readDraft.js";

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
