/** Puts a whole save into the database: an imported file, or a game that was found in local storage. */
import type { SavedGame } from "../../session/saveFormat.js";
import { newId } from "../storage.js";
import { appendToGame, readGame, readRecords } from "./database.js";
import { NOTHING_STORED, recordOf } from "./gameRecord.js";

export interface Added {
  readonly id: string;
  /** How the save compares with what was stored. A `branch` has the same start as a stored game, and then other moves. */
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
  const result = await appendToGame(
    { ...record, id, played, preferences },
    after,
    save.slice(earlier?.save.length),
  );
  if (result !== "stored") return addSave(saved, record);
  if (earlier) return { id, as: "later" };
  return { id, as: stored.length > 0 ? "branch" : "new" };
}
