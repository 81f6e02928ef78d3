import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OpenGame } from "../games/OpenGame.js";
import { playAgain } from "../games/starting.js";
import { settle } from "../parts/settle.js";
import { inheritFocus } from "./Action.js";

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
