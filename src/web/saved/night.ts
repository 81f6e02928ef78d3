import { titleOf } from "../../session/description.js";
import { loadSave } from "../../session/loadSave.js";
import { type Standing, standingsAcross, type TitledGame } from "../../session/standings.js";
import { messageOf } from "../../support/errors.js";
import { gameInMemory } from "../games/openGames.js";
import type { GameRecord } from "../store/gameRecord.js";
import { findGame } from "../store/savedGames.js";

const NIGHT_MILLISECONDS = 12 * 60 * 60 * 1000;

/** The games that count unless others are chosen: the latest night's games for several people, or else all. */
export function latestNight(records: readonly GameRecord[]): GameRecord[] {
  const sound = records.filter(({ description }) => description.kind);
  const shared = sound.filter(({ description }) => description.isShared);
  if (shared.length === 0) return sound;
  return shared.filter(({ played }) => shared[0].played - played < NIGHT_MILLISECONDS);
}

export interface Night {
  readonly standings: readonly Standing[];
  readonly currencies: readonly string[];
  /** Why a game is left out, or why there are no standings. */
  readonly faults: readonly string[];
}

/** Replays by id, so that a round at one table does not replay all the others. */
export type Replays = Map<string, TitledGame>;

async function replay({ id, check, description }: GameRecord, replays: Replays): Promise<TitledGame> {
  const title = titleOf(description);
  const known = replays.get(id);
  if (known?.text.check === check) return known;
  const save = gameInMemory(id)?.session.save() ?? (await findGame(id))?.save ?? "";
  const game = { ...loadSave(save, title), title };
  replays.set(id, game);
  return game;
}

export async function addUp(records: readonly GameRecord[], replays: Replays): Promise<Night> {
  const [games, faults]: [TitledGame[], string[]] = [[], []];
  for (const record of records) {
    try {
      games.push(await replay(record, replays));
    } catch (error) {
      faults.push(`A game is left out. ${messageOf(error)}`);
    }
  }
  const currencies = [...new Set(games.map(({ progress }) => progress.game.rules.currency))];
  try {
    return { standings: standingsAcross(games), currencies, faults };
  } catch (error) {
    return { standings: [], currencies, faults: [...faults, messageOf(error)] };
  }
}
