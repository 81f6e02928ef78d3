import { builtInRules } from "../../games/builtIn.js";
import { openGame } from "../../games/openGame.js";
import { titleOf } from "../../session/description.js";
import { loadSave } from "../../session/loadSave.js";
import { DEFAULT_NAMES } from "../../session/names.js";
import { Progress } from "../../session/Progress.js";
import { SessionCore } from "../../session/SessionCore.js";
import { withHeader } from "../../session/saveFormat.js";
import { messageOf } from "../../support/errors.js";
import { notify } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { go, replaceAddress } from "../route.js";
import { storageProblem } from "../storage.js";
import type { StoredGame } from "../store/database.js";
import { StoredSession } from "../store/StoredSession.js";
import { findGame } from "../store/savedGames.js";
import type { OpenGame } from "./OpenGame.js";
import { gameInMemory, openInThisTab } from "./openGames.js";

/** Why an address leads to no game. */
export interface Failure {
  readonly title: string;
  readonly cause: string;
  /** A game that is there, but does not load. */
  readonly damaged?: StoredGame;
}

/** A built-in game with its usual settings. Nothing is stored until it is played. */
export async function openBuiltIn(name: string): Promise<OpenGame | Failure> {
  try {
    const rules = builtInRules(name);
    // Not through `newGame`, whose checks on names would bring the reader of typed bets into the first load.
    const game = openGame(rules, rules.kind === "duel" ? DEFAULT_NAMES : [""]);
    return openInThisTab(
      new StoredSession(new SessionCore(withHeader(new Progress(game, false, { source: "secure" })))),
    );
  } catch (error) {
    return { title: "There is no such game", cause: messageOf(error) };
  }
}

export async function openStored(id: string): Promise<OpenGame | Failure> {
  const inMemory = gameInMemory(id);
  if (inMemory) return inMemory;
  const found = await findGame(id).catch(storageProblem);
  if (typeof found === "string")
    return { title: "This game cannot be opened", cause: `That is because ${found}.` };
  if (found === undefined) {
    const cause =
      "It was deleted or never saved, or it was played in another browser. " +
      "To bring a game here, export it there and import it under Saved.";
    return { title: "This game is not in this browser", cause };
  }
  try {
    const saved = loadSave(found.save, "Line");
    if (saved.notice) notify(saved.notice.replace("Line:", "Line "));
    return openInThisTab(new StoredSession(new SessionCore(saved), found.record, found.stored));
  } catch (error) {
    const title = `${titleOf(found.record.description)} is damaged`;
    return { title, cause: messageOf(error).replace("Line:", "Line "), damaged: found };
  }
}

let isStarting = false;

/** Stores a new game and goes to it. With `inPlace`, Back skips the page that started it. */
export async function startGame(session: SessionCore, inPlace = false): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    settle();
    notify("");
    const game = await openInThisTab(new StoredSession(session));
    await game.stored.store();
    (inPlace ? replaceAddress : go)("game", game.stored.id.peek());
  } finally {
    isStarting = false;
  }
}

/** A new game for the same people, with fresh purses. Seeded dice go on from where they were. */
export function playAgain({ session: { progress, rules } }: OpenGame): Promise<void> {
  const seats = progress.game.seats();
  const staying = seats.filter(({ present }) => present);
  const names = (staying.length > 0 ? staying : seats).map(({ name }) => name);
  const again = new Progress(openGame(rules, names), progress.together, progress.dice());
  return startGame(new SessionCore(withHeader(again)), true);
}
