import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { titleOf } from "../../session/description.js";
import { Sheet } from "../parts/Sheet.js";
import { go } from "../route.js";
import type { OpenGame } from "./OpenGame.js";
import { exportGame, unsavedGames } from "./openGames.js";

/** The last line of each game when the visitor chose to leave it unsaved, or exported it. */
const answered = new WeakMap<OpenGame, string>();

/** Asks what to do about another game's unsaved moves, before `game` is played. It asks once for those moves. */
export function UnsavedQuestion({ game }: { game: OpenGame }): VNode | null {
  const answers = useSignal(0);
  void answers.value;
  const left = unsavedGames.value.find(
    (other) =>
      other !== game && other.session.text.length > 1 && answered.get(other) !== other.session.text.check,
  );
  if (!left) return null;
  const { id, description } = left.stored.record();
  const carryOn = (): void => {
    answered.set(left, left.session.text.check);
    answers.value++;
  };
  const exportFirst = (): void => {
    exportGame(left);
    carryOn();
  };
  return (
    <Sheet key={id} title="Your other game is not saved" onClose={carryOn}>
      <p>
        <strong>{titleOf(description)}</strong> ({description.state}) has moves that are not saved, because{" "}
        {left.stored.unsaved.value}. They will be lost when this tab is closed or reloaded.
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={exportFirst}>
          Export it
        </button>
        <button type="button" onClick={() => go("game", id)}>
          Go back to it
        </button>
        <button type="button" onClick={carryOn}>
          Leave it unsaved
        </button>
      </div>
    </Sheet>
  );
}
