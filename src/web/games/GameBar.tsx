import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { settle } from "../parts/doubleTap.js";
import { Icon } from "../parts/Icon.js";
import { lazy } from "../parts/lazy.js";
import { Notice } from "../parts/Notice.js";
import { Sheet } from "../parts/Sheet.js";
import { addressOf } from "../route.js";
import type { Warning } from "../store/StoredSession.js";
import type { OpenGame } from "./OpenGame.js";
import { exportGame } from "./openGames.js";

const MenuContents = lazy(async () => (await import("./MenuContents.js")).MenuContents);

export function HomeLink(): VNode {
  return (
    <a class="button icon-button" href={addressOf("home")} aria-label="All games">
      <Icon name="back" />
    </a>
  );
}

/** A button for all that a game has besides play. A view's own items go in as children. */
export function GameMenu({ game, children }: { game: OpenGame; children?: ComponentChildren }): VNode {
  const isOpen = useSignal(false);
  const show = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  return (
    <>
      <button type="button" class="icon-button" aria-label="Menu" aria-haspopup="dialog" onClick={show(true)}>
        <Icon name="menu" />
      </button>
      {isOpen.value && (
        <Sheet title={game.rules.name} onClose={show(false)}>
          <MenuContents game={game} onDone={show(false)}>
            {children}
          </MenuContents>
        </Sheet>
      )}
    </>
  );
}

function remedyFor(game: OpenGame, warning: Warning): [text: string, action: string, act: () => void] {
  switch (warning.type) {
    case "unsaved":
      return [`Not saved: ${warning.cause}.`, "Export", () => exportGame(game)];
    case "elsewhere":
      return ["This game is open in another tab.", "Play here", () => game.stored.takeOver()];
    case "deleted":
      return ["This game has been deleted from this browser.", "Keep it", () => game.stored.restore()];
  }
}

/** A row for whatever is wrong with a game, and one for any notice. It is empty while all is well. */
export function GameWarning({ game }: { game: OpenGame }): VNode {
  const warning = game.stored.warning.value;
  const [text, action, act] = warning ? remedyFor(game, warning) : [];
  const press = (): void => {
    // The row goes, and the felt moves up into its place.
    settle();
    act?.();
  };
  return (
    <div class="game-warning" role="alert">
      {warning && (
        <p class="banner">
          <span>{text}</span>
          <button type="button" onClick={press}>
            {action}
          </button>
        </p>
      )}
      <Notice />
    </div>
  );
}
