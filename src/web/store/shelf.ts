/** Every game that this browser has, wherever it is kept. */
import { writeStored } from "../storage.js";
import { tellOfChange } from "./changes.js";
import {
  causeOf,
  type Extent,
  type GameRecord,
  NOTHING_STORED,
  readGame,
  readRecords,
  remove,
  type StoredGame,
} from "./database.js";
import { releasedIds, releasedKey, releasedSave } from "./released.js";

const adding = () => import("./adding.js");

/** Resolves when any games in local storage have been moved over, or have failed to be. */
const moved: Promise<void> =
  releasedIds().length === 0
    ? Promise.resolve()
    : adding().then(
        ({ moveReleasedGames }) => moveReleasedGames(),
        () => undefined,
      );

async function readUnmoved(id: string): Promise<StoredGame | undefined> {
  return releasedSave(id) === undefined ? undefined : (await adding()).readReleased(id);
}

export interface Listing {
  readonly records: readonly GameRecord[];
  /** Why the database cannot be read, if it cannot. */
  readonly cause?: string;
}

export async function listGames(): Promise<Listing> {
  await moved;
  const unmoved = (await Promise.all(releasedIds().map(readUnmoved))).flatMap((game) => game?.record ?? []);
  try {
    return { records: [...unmoved, ...(await readRecords())] };
  } catch (error) {
    return { records: unmoved, cause: causeOf(error) };
  }
}

/** A game, and how much of it the database has. Throws if storage is blocked. */
export async function findGame(id: string): Promise<(StoredGame & { stored: Extent }) | undefined> {
  await moved;
  const unmoved = await readUnmoved(id);
  const game = await readGame(id).catch((error) => (unmoved ? undefined : Promise.reject(error)));
  if (game) return { ...game, stored: game.record };
  return unmoved && { ...unmoved, stored: NOTHING_STORED };
}

export async function deleteGame(id: string): Promise<void> {
  writeStored(releasedKey(id), undefined);
  try {
    await remove(id);
  } finally {
    tellOfChange(id);
  }
}
