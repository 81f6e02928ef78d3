import type { VNode } from "preact";
import type { OpenGame } from "../games/OpenGame.js";

/** The table's own part of the game menu. */
export function TableMenu({ game }: { game: OpenGame }): VNode {
  return (
    <>
      <label class="check">
        <input
          type="checkbox"
          checked={game.preferences.value.odds === true}
          onChange={(event) => game.prefer("odds", event.currentTarget.checked)}
        />
        Show the odds on each spot
      </label>
      <p class="quiet key-help">
        Arrow keys move between spots, <kbd>Enter</kbd> bets, and <kbd>Delete</kbd> or a right click takes a
        bet off. <kbd>T</kbd> throws, <kbd>U</kbd> undoes, <kbd>C</kbd> clears and <kbd>R</kbd> repeats.
      </p>
    </>
  );
}
