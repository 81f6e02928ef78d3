import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GameMenu, GameWarning, HomeLink } from "../games/GameBar.js";
import type { OpenGame } from "../games/OpenGame.js";
import { lazy } from "../parts/lazy.js";
import { onShortcut } from "./controls.js";
import "./screen.css";

/** Most games have no real dice, and never fetch it. */
export const Keypad = lazy(async () => (await import("./Keypad.js")).Keypad);

interface Props {
  readonly game: OpenGame;
  /** Beside the game's name. */
  readonly status?: ComponentChildren;
  /** The view's own items for the menu. */
  readonly menu?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every game has around it: its name, its menu and any warning. The view gets the rest of the screen. */
export function Screen({ game, status, menu, children }: Props): VNode {
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  return (
    <div class="game">
      <div class="game-bar">
        <HomeLink />
        <h1>{game.rules.name}</h1>
        {status}
        <GameMenu game={game}>{menu}</GameMenu>
      </div>
      <GameWarning game={game} />
      {children}
    </div>
  );
}
