import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listAll, onScreen, unsavedGames } from "./games/openGames.js";
import { Page } from "./Page.js";
import { lazy } from "./parts/lazy.js";
import { Announcer } from "./parts/Notice.js";
import { useTitle } from "./parts/pageChange.js";
import { type PageName, replaceAddress, route } from "./route.js";

/** `#/table` and `#/duel` lead to the latest game of their kind, or else to a new one. */
function Latest(): null {
  const { page } = route.value;
  useLayoutEffect(() => {
    void listAll().then(({ records }) => {
      if (route.peek().page !== page) return;
      const latest = records.find(({ description }) => description.kind === page);
      if (latest) replaceAddress("game", latest.id);
      else if (page === "table") replaceAddress("play", "chuck-a-luck");
      else replaceAddress("new", "duel");
    });
  }, [page]);
  return null;
}

const GamePage = lazy(async () => (await import("./games/GamePage.js")).GamePage);

/** A page with a title here is shown under the masthead. The others fill the screen, and set their own titles. */
const PAGES: Record<PageName, readonly [ComponentType, title?: string]> = {
  home: [lazy(async () => (await import("./home/Home.js")).Home), "Three-dice games"],
  new: [lazy(async () => (await import("./home/NewGame.js")).NewGame), "New game"],
  games: [lazy(async () => (await import("./saved/SavedGames.js")).SavedGames), "Saved games"],
  lab: [lazy(async () => (await import("./lab/Lab.js")).Lab), "Lab"],
  standings: [lazy(async () => (await import("./saved/Standings.js")).Standings)],
  statement: [lazy(async () => (await import("./saved/StatementPage.js")).StatementPage), "Statement"],
  play: [GamePage],
  game: [GamePage],
  table: [Latest],
  duel: [Latest],
};

const UnsavedQuestion = lazy(async () => (await import("./games/UnsavedQuestion.js")).UnsavedQuestion);

export function App(): VNode {
  const { page } = route.value;
  const [Contents, title] = PAGES[page];
  useTitle(title);
  useLayoutEffect(() => scrollTo(0, 0), [page]);
  // Leaving a game that has gone from storage is asked about at once. One that storage has no room for is
  // marked on every page, and is asked about when another game is opened.
  const playing = onScreen.value;
  const left = unsavedGames.value.filter(
    (game) => game !== playing && (playing || game.stored.isDeleted.value),
  );
  return (
    <>
      {title ? (
        <Page>
          <Contents />
        </Page>
      ) : (
        <Contents />
      )}
      {left.length > 0 && <UnsavedQuestion games={left} />}
      <Announcer />
    </>
  );
}
