import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { undoText } from "../../session/rounds.js";
import type { OpenGame } from "../games/OpenGame.js";
import { playAgain } from "../games/opening.js";
import { settle } from "../parts/doubleTap.js";
import type { Moves } from "./useMoves.js";

interface Props {
  readonly label: string;
  readonly shortcut?: string;
  readonly usable: boolean;
  readonly onPress: () => void;
}

/** A button that stays focusable while it has nothing to do, so the keyboard never loses its place. */
export function Action({ label, shortcut, usable, onPress }: Props): VNode {
  return (
    <button type="button" aria-keyshortcuts={shortcut} aria-disabled={!usable} onClick={onPress}>
      {label}
    </button>
  );
}

/** A ref for a control that replaces another. It takes the focus if a press has left that nowhere. */
export function inheritFocus(element: HTMLElement | null): void {
  queueMicrotask(() => {
    const isLost = document.activeElement === document.body && navigator.userActivation?.hasBeenActive;
    if (isLost) element?.focus({ preventScroll: true });
  });
}

/** A key presses the button that names it in `aria-keyshortcuts`. A key that is held down acts once. */
export function onShortcut(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isTyping = (event.target as Element).matches("input[type=text]");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping) return;
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  // Like a tap, it does nothing while the screen is settling. Faces are typed in runs, and none may be lost.
  if (button && (/\d/.test(event.key) || getComputedStyle(button).pointerEvents !== "none")) button.click();
}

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

/** Takes the place of the controls, so the last round stays in view. */
export function GameOver({ game, text }: { game: OpenGame; text: string }): VNode {
  useLayoutEffect(settle, []);
  return (
    <section class="dock game-over" aria-label="Game over">
      <h2>{text}</h2>
      <button type="button" class="primary" ref={inheritFocus} onClick={() => playAgain(game)}>
        Play again
      </button>
    </section>
  );
}
