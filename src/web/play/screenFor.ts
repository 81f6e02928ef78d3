import type { ComponentType } from "preact";
import type { GameView } from "../../session/view.js";
import type { GameProps } from "./game.js";

/** Fetches the screen for this kind of game. */
export async function screenFor({ rules }: GameView): Promise<ComponentType<GameProps>> {
  const screen =
    rules.kind === "table"
      ? (await import("../table/TableView.js")).TableView
      : (await import("../duel/DuelView.js")).DuelView;
  return screen as ComponentType<GameProps>;
}
