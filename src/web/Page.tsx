import type { ComponentChildren, VNode } from "preact";
import { PLAY_MONEY } from "../money/amounts.js";
import { unsavedGames } from "./games/openGames.js";
import { updateReady } from "./offline.js";
import { Notice } from "./parts/Notice.js";
import { addressOf, type PageName, route } from "./route.js";
import { slowRequests } from "./store/database.js";

const SECTIONS: readonly (readonly [label: string, ...pages: PageName[]])[] = [
  ["Play", "home", "new"],
  ["Saved", "games", "standings", "statement"],
  ["Lab", "lab"],
];

function Notices(): VNode {
  const isUnsaved = unsavedGames.value.length > 0;
  return (
    <div class="notices" role="alert">
      <Notice />
      {slowRequests.value > 0 && !isUnsaved && <p class="banner">Waiting for this browser's storage…</p>}
      {isUnsaved && route.value.page !== "games" && (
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
export function Page({ children }: { children?: ComponentChildren }): VNode {
  const { page } = route.value;
  return (
    <>
      <header class="masthead">
        <a class="brand" href={addressOf("home")}>
          <img src="./icon.svg" alt="" />
          <span>Tridice</span>
        </a>
        <nav aria-label="Main">
          {SECTIONS.map(([label, ...pages]) => (
            <a
              key={label}
              href={addressOf(pages[0])}
              aria-current={pages.includes(page) ? "page" : undefined}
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
