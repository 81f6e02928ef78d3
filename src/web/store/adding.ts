/** Puts whole saves into the store: files that are imported, and games that were left in local storage. */

import { previewOfSave } from "../../session/description.js";
import { loadSave, type SavedGame } from "../../session/loadSave.js";
import { checksumOf } from "../../support/checksum.js";
import { refusalOf } from "../notices.js";
import { readStored, writeStored } from "../storage.js";
import { tellOfChange } from "./changes.js";
import {
  append,
  type GameRecord,
  NOTHING_STORED,
  readGame,
  readRecords,
  type StoredGame,
} from "./database.js";
import { askToPersist } from "./persist.js";
import { newId, recordOf } from "./records.js";
import { releasedIds, releasedKey, releasedSave } from "./released.js";

export interface Added {
  readonly id: string;
  /** How the save stood to what was stored. A `branch` is a stored game that was played on in another way. */
  readonly as: "new" | "later" | "same" | "earlier" | "branch";
}

/** Adds a save, or brings the stored copy of its game up to date. No stored move is ever replaced. */
export async function addSave(saved: SavedGame, record = recordOf(newId(), saved)): Promise<Added> {
  const save = saved.text.toString();
  const records = await readRecords();
  const copies = records.filter(({ identity }) => identity === record.identity);
  const stored = (await Promise.all(copies.map(({ id }) => readGame(id)))).filter(
    (copy) => copy !== undefined,
  );
  const whole = stored.find((copy) => copy.save.startsWith(save));
  if (whole) return { id: whole.record.id, as: whole.save === save ? "same" : "earlier" };

  const earlier = stored.find((copy) => save.startsWith(copy.save));
  const freeId = records.some(({ id }) => id === record.id) ? newId() : record.id;
  const { id, played, preferences } = earlier?.record ?? { ...record, id: freeId };
  const after = earlier?.record ?? NOTHING_STORED;
  const result = await append(
    { ...record, id, played, preferences },
    after,
    save.slice(earlier?.save.length),
  );
  if (result !== "stored") return addSave(saved, record);
  tellOfChange(id);
  askToPersist();
  if (earlier) return { id, as: "later" };
  return { id, as: stored.length > 0 ? "branch" : "new" };
}

function damagedRecord(id: string, save: string): GameRecord {
  let game = "A game";
  refusalOf(() => {
    game = previewOfSave(save, "").game;
  });
  const check = checksumOf(save);
  const description = { game, players: "", state: "It cannot be opened", status: "Damaged", isOver: true };
  return { id, identity: check, lines: 1, check, played: 0, description, preferences: {} };
}

/** A game that is still in local storage, with its replay unless it is damaged. */
export function readReleased(id: string): (StoredGame & { readonly saved?: SavedGame }) | undefined {
  const save = releasedSave(id);
  if (save === undefined) return undefined;
  let saved: SavedGame | undefined;
  refusalOf(() => {
    saved = loadSave(save, id);
  });
  const record = saved ? recordOf(id, saved) : damagedRecord(id, save);
  // The games that were on show count as the latest, so that `#/table` and `#/duel` still lead to them.
  const wasOnShow = readStored(`current:${record.description.kind}`) === releasedKey(id);
  const began = Number.parseInt(wasOnShow ? (releasedIds().at(-1) as string) : id, 10) || record.played;
  return { record: { ...record, played: began + Number(wasOnShow) }, save, saved };
}

async function addDamaged({ record, save }: StoredGame): Promise<void> {
  if ((await readRecords()).some(({ identity }) => identity === record.identity)) return;
  if ((await append(record, NOTHING_STORED, save)) === "stored") return;
  await append({ ...record, id: newId() }, NOTHING_STORED, save);
}

/** Moves each game out of local storage, damaged or not. It is removed there only once it is committed here. */
export async function moveReleasedGames(): Promise<void> {
  for (const id of releasedIds()) {
    const game = readReleased(id);
    try {
      if (game) await (game.saved ? addSave(game.saved, game.record) : addDamaged(game));
      // A tab that still runs the earlier version may have played on meanwhile.
      if (releasedSave(id) === game?.save) writeStored(releasedKey(id), undefined);
    } catch {
      // It stays where it is, and is listed and opened from there.
    }
  }
  if (releasedIds().length > 0) return;
  for (const kind of ["table", "duel"]) writeStored(`current:${kind}`, undefined);
}
