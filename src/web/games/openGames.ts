import { computed, effect, signal, untracked } from "@preact/signals";
import { type Description, titleOf } from "../../session/description.js";
import { download } from "../download.js";
import { lastChange } from "../store/database.js";
import type { StoredSession } from "../store/StoredSession.js";
import { OpenGame } from "./OpenGame.js";

/** The games that this tab has in memory: the one on screen, and any with moves that storage has refused. */

const RETRY_MILLISECONDS = 3000;

const openGames = signal<readonly OpenGame[]>([]);

export const onScreen = signal<OpenGame | undefined>(undefined);

export const unsavedGames = computed(() =>
  openGames.value.filter((game) => game.stored.unsaved.value !== undefined),
);

export function gameInMemory(id: string): OpenGame | undefined {
  return openGames.peek().find((game) => game.stored.id.peek() === id);
}

export async function openInThisTab(stored: StoredSession): Promise<OpenGame> {
  const game = new OpenGame(stored);
  await stored.claim();
  openGames.value = [...openGames.peek(), game];
  return game;
}

export function closeGame(game: OpenGame): void {
  game.stored.close();
  openGames.value = openGames.peek().filter((other) => other !== game);
}

/** Closes a game that is off the screen, once its last write has ended, unless that would lose moves. */
export async function closeIfSaved(game: OpenGame): Promise<void> {
  await game.stored.idle();
  if (game !== onScreen.peek() && game.stored.unsaved.peek() === undefined) closeGame(game);
}

/** Room can be made at any time, by this app or outside it. */
export async function retryUnsaved(): Promise<void> {
  for (const game of unsavedGames.peek()) {
    await game.stored.store();
    await closeIfSaved(game);
  }
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

const isAnyUnsaved = computed(() => unsavedGames.value.length > 0);

effect(() => {
  if (!isAnyUnsaved.value) return undefined;
  const timer = setInterval(retryUnsaved, RETRY_MILLISECONDS);
  addEventListener("beforeunload", askBeforeLeaving);
  return () => {
    clearInterval(timer);
    removeEventListener("beforeunload", askBeforeLeaving);
  };
});

effect(() => {
  const change = lastChange.value;
  if (change && !change.byThisTab) untracked(() => gameInMemory(change.id)?.stored.follow());
});

export function exportSave(description: Description, save: string): void {
  download(titleOf(description), "jsonl", save);
}

export function exportGame(game: OpenGame): void {
  exportSave(game.stored.record().description, game.session.save());
}
