import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { expectationText, summaryText } from "../../play/standingText.js";
import { download } from "../download.js";
import { arrive, focusOnce } from "../parts/focus.js";
import type { Game } from "./Game.js";

export function exportGame(name: string, journal: string): void {
  download(name, "jsonl", journal);
}

/** A game's title and its controls, with a warning for as long as it cannot be stored. */
export function GameHeading({
  game,
  onNew,
  children,
}: {
  game: Game;
  onNew: () => void;
  children?: ComponentChildren;
}): VNode {
  const { name } = game.session.play.game.rules;
  const cause = game.unsaved.value;
  useLayoutEffect(arrive, [game.key]);
  return (
    <>
      <div class="heading">
        <h1>{name}</h1>
        {children}
        <button type="button" onClick={onNew}>
          New game
        </button>
      </div>
      {cause && (
        <p class="banner" role="alert">
          <span>This game is not being saved, because {cause}. Export it to keep it.</span>
          <button type="button" onClick={() => exportGame(name, game.journal)}>
            Export
          </button>
        </p>
      )}
    </>
  );
}

export function GameOver({
  game,
  title,
  onAgain,
}: {
  game: Game;
  title: string;
  onAgain: () => void;
}): VNode {
  return (
    <section class="card game-over" aria-label="Game over">
      <h2>{title}</h2>
      <p>{summaryText(game.play).join(" ")}</p>
      <p class="quiet">{expectationText(game.play)}</p>
      <button type="button" class="primary" ref={focusOnce} onClick={onAgain}>
        Play again
      </button>
    </section>
  );
}
