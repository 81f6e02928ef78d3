/** Starting a game that was set up, imported or asked for again. */
import { openGame } from "../../games/openGame.js";
import { Progress } from "../../session/Progress.js";
import { SessionCore } from "../../session/SessionCore.js";
import { withHeader } from "../../session/saveFormat.js";
import { notify } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { go, replaceAddress } from "../route.js";
import { StoredSession } from "../store/StoredSession.js";
import type { OpenGame } from "./OpenGame.js";
import { openInThisTab } from "./openGames.js";

let isStarting = false;

/** Stores a new game and goes to it. With `inPlace`, Back skips the page that started it. */
export async function startGame(session: SessionCore, inPlace = false): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    settle();
    notify("");
    const { stored } = await openInThisTab(new StoredSession(session));
    await stored.store();
    (inPlace ? replaceAddress : go)("game", stored.id.peek());
  } finally {
    isStarting = false;
  }
}

/** A new game for the same people and the same banker, with fresh purses. */
export async function playAgain({ session: { progress, rules } }: OpenGame): Promise<void> {
  const seats = progress.game.seats();
  const staying = seats.filter(({ present }) => present);
  const names = (staying.length > 0 ? staying : seats).map(({ name }) => name);
  const bankerSeat = progress.game.banker();
  const banker = bankerSeat === undefined ? undefined : names.indexOf(seats[bankerSeat].name);
  const dice = progress.dice();
  const again = new Progress(openGame(rules, names, { banker }), progress.together, dice);
  await startGame(new SessionCore(withHeader(again)), true);
  if (dice.source === "seed") {
    notify(
      "The dice go on from where the last game left them. To repeat its throws, set up a new game with the same seed.",
    );
  }
}
