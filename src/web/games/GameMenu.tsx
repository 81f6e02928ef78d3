import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../parts/Icon.js";
import { lazy } from "../parts/lazy.js";
import { Sheet } from "../parts/Sheet.js";
import { addressOf } from "../route.js";
import type { OpenGame } from "./OpenGame.js";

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
