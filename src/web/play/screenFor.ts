import type { ComponentType } from "preact";
import type { GameView } from "../../session/view.js";
import type { GameProps } from "./game.js";

const SCREENS: Record<GameView["screen"], () => Promise<unknown>> = {
  table: async () => (await import("../table/TableView.js")).TableView,
  duel: async () => (await import("../duel/DuelView.js")).DuelView,
  "banker-duel": async () => (await import("../duel/BankerDuelView.js")).BankerDuelView,
};

/** Fetches the screen for this kind of game. */
export function screenFor({ screen }: GameView): Promise<ComponentType<GameProps>> {
  return SCREENS[screen]() as Promise<ComponentType<GameProps>>;
}
