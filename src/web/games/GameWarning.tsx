import type { VNode } from "preact";
import { settle } from "../parts/doubleTap.js";
import { Notice } from "../parts/Notice.js";
import type { Warning } from "../store/StoredSession.js";
import { exportGame } from "./exportGame.js";
import type { OpenGame } from "./OpenGame.js";

function remedyFor(game: OpenGame, warning: Warning): [text: string, action: string, act: () => void] {
  switch (warning.type) {
    case "unsaved":
      return [`Not saved: ${warning.cause}.`, "Export", () => exportGame(game)];
    case "elsewhere":
      return ["This game is open in another tab.", "Play here", () => game.takeOver()];
    case "deleted":
      return ["This game has been deleted from this browser.", "Keep it", () => game.restore()];
  }
}

/** A row for whatever is wrong with a game, and one for any notice. It is empty while all is well. */
export function GameWarning({ game }: { game: OpenGame }): VNode {
  const warning = game.warning.value;
  const [text, action, act] = warning ? remedyFor(game, warning) : [];
  const press = (): void => {
    // The row goes, and the felt moves up into its place.
    settle();
    act?.();
  };
  return (
    <div class="game-warning" role="alert">
      {warning && (
        <p class="banner">
          <span>{text}</span>
          <button type="button" onClick={press}>
            {action}
          </button>
        </p>
      )}
      <Notice />
    </div>
  );
}
