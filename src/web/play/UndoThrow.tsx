import type { VNode } from "preact";
import { undoText } from "../../session/reports/undo.js";
import type { OpenGame } from "../games/OpenGame.js";
import { settle } from "../parts/settle.js";
import type { Moves } from "./useMoves.js";

/** What has just been taken back, if the last move was an undo. */
export function undoneText(game: OpenGame): string | undefined {
  const step = game.shown.value.steps.find(({ undone }) => undone);
  return step && undoText(game.session.progress, step);
}

/** Takes back real dice that were entered wrongly. It is there only while there are some to take back. */
export function UndoThrow({ game, moves }: { game: OpenGame; moves: Moves }): VNode | null {
  const undo = (): void => {
    settle();
    void moves.attempt(() => [{ type: "undo" }]);
  };
  return game.shown.value.canUndo ? (
    <button type="button" class="undo-throw" onClick={undo}>
      Undo throw
    </button>
  ) : null;
}
