import type { VNode } from "preact";
import { BUILT_IN } from "../../games/builtIn/builtIn.js";
import { unsavedGames } from "../games/held.js";
import type { GameRecord } from "../store/database.js";
import { GamePicture } from "./GamePicture.js";

export function PictureOf({ description }: GameRecord): VNode {
  return <GamePicture {...BUILT_IN.find(({ rules }) => rules.name === description.game)} />;
}

/** How a listed game stands, with a mark if this tab has moves of it that storage lacks. */
export function StateOf({ id, description: { state, status } }: GameRecord): VNode {
  const isUnsaved = unsavedGames.value.some((game) => game.id.value === id);
  return (
    <p class="game-state">
      {isUnsaved && <b class="tag alarm">Not saved</b>} {status && <b class="tag">{status}</b>} {state}
    </p>
  );
}
