import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { titleOf } from "../../session/description.js";
import { Sheet } from "../parts/Sheet.js";
import { go } from "../route.js";
import type { OpenGame } from "./OpenGame.js";
import { closeGame, closeIfSaved, exportGame } from "./openGames.js";

/** For each game that has been asked about, the check of its last line at the time. New moves get a new question. */
const answered = signal<ReadonlyMap<string, string>>(new Map());

/** Asks what to do about games that the visitor has left, whose moves are only in this tab. */
export function UnsavedQuestion({ games }: { games: readonly OpenGame[] }): VNode | null {
  const game = games.find(({ stored }) => {
    const { id, lines, check } = stored.record();
    return lines > 1 && answered.value.get(id) !== check;
  });
  if (!game) return null;
  const { stored } = game;
  const { id, check, description } = stored.record();
  const carryOn = (): void => {
    answered.value = new Map(answered.value).set(id, check);
  };
  const exportFirst = (): void => {
    exportGame(game);
    carryOn();
  };
  const keep = async (): Promise<void> => {
    await stored.restore();
    await closeIfSaved(game);
  };
  const [mend, onMend, ignore, onIgnore] = stored.isDeleted.value
    ? (["Keep it", keep, "Let it go", () => closeGame(game)] as const)
    : (["Go back to it", () => go("game", id), "Leave it unsaved", carryOn] as const);
  return (
    <Sheet key={id} title="The game that you left is not saved" onClose={carryOn}>
      <p>
        <strong>{titleOf(description)}</strong> ({description.state}) has moves that are not saved, because{" "}
        {stored.risk.value}. They will be lost when this tab is closed or reloaded.
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={exportFirst}>
          Export it
        </button>
        <button type="button" onClick={onMend}>
          {mend}
        </button>
        <button type="button" onClick={onIgnore}>
          {ignore}
        </button>
      </div>
    </Sheet>
  );
}
