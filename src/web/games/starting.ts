import { openGame } from "../../games/openGame.js";
import type { RuleSet } from "../../games/RuleSet.js";
import { Progress } from "../../session/Progress.js";
import { SessionCore } from "../../session/SessionCore.js";
import { withHeader } from "../../session/saveFormat.js";
import { notify } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { go, replaceAddress } from "../route.js";
import { hold } from "./held.js";
import { OpenGame } from "./OpenGame.js";
import { rulesDetail } from "./rulesDetail.js";

let isStarting = false;

/** Stores a new game and goes to it. With `inPlace`, Back skips the page that started it. */
export async function startGame(session: SessionCore, inPlace = false): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    settle();
    notify("");
    const game = await hold(new OpenGame(session));
    await game.store();
    (inPlace ? replaceAddress : go)("game", game.id.peek());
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

/** Opens the form that starts a game of these rules. Its address holds them. */
export function playRules(rules: RuleSet): void {
  go("new", rulesDetail(rules));
}
