import type { VNode } from "preact";
import type { Choice as Answer } from "../../games/duel/turn.js";
import { inheritFocus } from "../play/Action.js";

interface Props {
  /** The better choice and why, once it has been asked for. */
  readonly hint: string | undefined;
  readonly onHint: () => void;
  readonly onChoose: (choice: Answer) => void;
}

/** Keep a score, or give it up and throw again. */
export function Choice({ hint, onHint, onChoose }: Props): VNode {
  return (
    <div class="dock">
      <div class="hint">
        <p role="status">{hint}</p>
        {!hint && (
          <button type="button" aria-keyshortcuts="H" onClick={onHint}>
            Hint
          </button>
        )}
      </div>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          key={hint}
          aria-keyshortcuts="K"
          ref={inheritFocus}
          onClick={() => onChoose("keep")}
        >
          Keep
        </button>
        <button type="button" class="primary" aria-keyshortcuts="R" onClick={() => onChoose("roll")}>
          Roll again
        </button>
      </div>
    </div>
  );
}
