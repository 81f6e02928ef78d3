/** The games that this tab has in memory: the one on screen, and any with moves that storage has refused. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { lastChange } from "../store/changes.js";
import type { OpenGame } from "./OpenGame.js";

const RETRY_MILLISECONDS = 3000;

const held = signal<readonly OpenGame[]>([]);

export const onScreen = signal<OpenGame | undefined>(undefined);

export const unsavedGames = computed(() => held.value.filter((game) => game.unsaved.value !== undefined));

export function heldGame(id: string): OpenGame | undefined {
  return held.peek().find((game) => game.id.peek() === id);
}

export async function hold(game: OpenGame): Promise<OpenGame> {
  await game.claim();
  held.value = [...held.peek(), game];
  return game;
}

export function letGo(game: OpenGame): void {
  game.close();
  held.value = held.peek().filter((other) => other !== game);
}

/** Lets go of a game that is off the screen, once its last write has ended, unless that would lose moves. */
export async function letGoIfSaved(game: OpenGame): Promise<void> {
  await game.idle();
  if (game !== onScreen.peek() && game.unsaved.peek() === undefined) letGo(game);
}

/** Room can be made at any time, by this app or outside it. */
export async function retryUnsaved(): Promise<void> {
  for (const game of unsavedGames.peek()) {
    await game.store();
    await letGoIfSaved(game);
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
  if (change && !change.isHere) untracked(() => heldGame(change.id)?.follow());
});
