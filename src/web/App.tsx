import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GamePage } from "./games/GamePage.js";
import { announcement } from "./notices.js";
import { Page } from "./Page.js";
import { lazy } from "./parts/lazy.js";
import { useTitle } from "./parts/pageChange.js";
import { replaceAddress, route, type View } from "./route.js";
import { listAll } from "./saved/gameList.js";

/** `#/table` and `#/duel` lead to the latest game of their kind, or else to a new one. */
function Latest(): null {
  const { view } = route.value;
  useLayoutEffect(() => {
    void listAll().then(({ records }) => {
      if (route.peek().view !== view) return;
      const latest = records.find(({ description }) => description.kind === view);
      if (latest) replaceAddress("game", latest.id);
      else if (view === "table") replaceAddress("play", "chuck-a-luck");
      else replaceAddress("new", "duel");
    });
  }, [view]);
  return null;
}

/** Those with a title have the masthead. The others name themselves. */
const PAGES: Record<View, readonly [ComponentType, title?: string]> = {
  home: [lazy(async () => (await import("./home/Home.js")).Home), "Three-dice games"],
  new: [lazy(async () => (await import("./home/NewGame.js")).NewGame), "New game"],
  games: [lazy(async () => (await import("./saved/SavedGames.js")).SavedGames), "Saved games"],
  lab: [lazy(async () => (await import("./lab/Lab.js")).Lab), "Lab"],
  standings: [lazy(async () => (await import("./saved/Standings.js")).Standings)],
  play: [GamePage],
  game: [GamePage],
  table: [Latest],
  duel: [Latest],
};

function Announcer(): VNode {
  const { text, count } = announcement.value;
  return (
    <div class="unseen" aria-live="polite" id="announcer">
      <span key={count}>{text}</span>
    </div>
  );
}

export function App(): VNode {
  const { view } = route.value;
  const [Contents, title] = PAGES[view];
  useTitle(title);
  useLayoutEffect(() => scrollTo(0, 0), [view]);
  return (
    <>
      {title ? (
        <Page>
          <Contents />
        </Page>
      ) : (
        <Contents />
      )}
      <Announcer />
    </>
  );
}
