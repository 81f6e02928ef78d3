import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { GameView } from "../../session/view.js";
import { Icon } from "../parts/Icon.js";
import { lazy } from "../parts/lazy.js";
import { onShortcut } from "./controls.js";
import type { GameProps } from "./game.js";
import { type Moves, throwsKey } from "./hooks.js";
import "./screen.css";

// Most games never need these, so they are fetched when they are first shown.
export const PlayersSheet = lazy(async () => (await import("./PlayersSheet.js")).PlayersSheet);
export const Keypad = lazy(async () => (await import("./realDice.js")).Keypad);
export const UndoThrow = lazy(async () => (await import("./realDice.js")).UndoThrow);
const LoadedDice = lazy(async () => (await import("./LoadedDice.js")).LoadedDice);

/** The faces keyed so far for the throw that is awaited. They are forgotten when the game moves on. */
export function useEnteredFaces(view: GameView): Signal<readonly number[]> {
  return useMemo(() => signal<readonly number[]>([]), [throwsKey(view), view.awaiting.type]);
}

interface Props {
  readonly game: GameProps;
  readonly moves: Pick<Moves, "isSlow">;
  readonly isRevealing: boolean;
  /** Beside the game's name. */
  readonly status: ComponentChildren;
  /** The screen's own items for the menu. */
  readonly menu?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every game has around it: its name, its menu and any warning. The children get the rest of the screen. */
export function Screen({ game: { view, frame }, moves, isRevealing, status, menu, children }: Props): VNode {
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  return (
    <div class="game">
      <div class="game-bar">
        {frame.back}
        <h1>{frame.title}</h1>
        {status}
        {frame.menu(menu, isRevealing)}
      </div>
      {frame.warnings}
      {view.rules.weights && <LoadedDice rules={view.rules} />}
      {moves.isSlow && (
        <p class="waiting" role="status">
          <Icon name="wait" /> Saving your move…
        </p>
      )}
      {children}
    </div>
  );
}
