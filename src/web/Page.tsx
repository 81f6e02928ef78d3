import type { ComponentChildren, VNode } from "preact";
import { PLAY_MONEY } from "../money/amounts.js";
import { unsavedGames } from "./games/openGames.js";
import { updateReady } from "./offline.js";
import { Notice } from "./parts/Notice.js";
import { addressOf, route, type View } from "./route.js";

const SECTIONS: readonly (readonly [label: string, ...views: View[]])[] = [
  ["Play", "home", "new"],
  ["Saved", "games", "standings"],
  ["Lab", "lab"],
];

function Notices(): VNode {
  const isUnsaved = unsavedGames.value.length > 0;
  return (
    <div class="notices" role="alert">
      <Notice />
      {isUnsaved && route.value.view !== "games" && (
        <p class="banner">
          <span>A game in this tab is not saved.</span>
          <a class="button" href={addressOf("games")}>
            Show it
          </a>
        </p>
      )}
      {updateReady.value && !isUnsaved && (
        <p class="banner">
          <span>A new version of Tridice is ready.</span>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
    </div>
  );
}

/** The frame of every page but a game, which has the screen to itself. */
export function Page({ children }: { children: ComponentChildren }): VNode {
  const { view } = route.value;
  return (
    <>
      <header class="masthead">
        <a class="brand" href={addressOf("home")}>
          <img src="./icon.svg" alt="" />
          <span>Tridice</span>
        </a>
        <nav aria-label="Main">
          {SECTIONS.map(([label, ...views]) => (
            <a
              key={label}
              href={addressOf(views[0])}
              aria-current={views.includes(view) ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main class="page">
        <Notices />
        {children}
      </main>
      <footer>{PLAY_MONEY}</footer>
    </>
  );
}
