import { type Description, titleOf } from "../../session/description.js";
import { download } from "../download.js";
import type { OpenGame } from "./OpenGame.js";

export function exportSave(description: Description, save: string): void {
  download(titleOf(description), "jsonl", save);
}

export function exportGame(game: OpenGame): void {
  exportSave(game.record().description, game.session.save());
}
