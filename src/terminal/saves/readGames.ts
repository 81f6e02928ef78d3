/** Reading saves for a report, without claiming or changing them. */
import { parse } from "node:path";
import { loadEvening } from "../../evening/eveningSave.js";
import { loadSave } from "../../session/loadSave.js";
import { isEveningSave } from "../../session/saveFormat.js";
import type { TitledGame } from "../../session/standings.js";
import { bytesOfSave, findSaves } from "./savedGames.js";

/** A hosted evening has a game for each table. A last line that was cut off is reported on stderr. */
function gamesIn(path: string): TitledGame[] {
  const bytes = bytesOfSave(path);
  const loaded = isEveningSave(bytes) ? loadEvening(bytes, path) : loadSave(bytes, path);
  if (loaded.notice) process.stderr.write(`${loaded.notice}\n`);
  const games = "evening" in loaded ? loaded.evening.tables : [loaded];
  return games.map(({ progress, text }) => ({ progress, text, title: parse(path).name }));
}

/** The games in a command's SAVE arguments. */
export function readGames(saves: readonly string[]): TitledGame[] {
  return saves.flatMap(findSaves).flatMap(gamesIn);
}
