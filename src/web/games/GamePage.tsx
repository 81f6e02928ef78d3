import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { titleOf } from "../../session/description.js";
import { Page } from "../Page.js";
import { settle } from "../parts/doubleTap.js";
import { lazy, NotFetched } from "../parts/lazy.js";
import { catchFocus, useTitle } from "../parts/pageChange.js";
import type { GameProps } from "../play/game.js";
import { screenFor } from "../play/screenFor.js";
import { addressOf, replaceAddress, route } from "../route.js";
import { propsOf } from "./localGame.js";
import { OpenGame } from "./OpenGame.js";
import { closeIfSaved, exportSave, onScreen, unsavedGames } from "./openGames.js";
import { type Failure, openBuiltIn, openStored } from "./opening.js";

type View = ComponentType<GameProps>;

interface Opened {
  readonly game: OpenGame;
  readonly View: View;
}

const UnsavedQuestion = lazy(async () => (await import("./UnsavedQuestion.js")).UnsavedQuestion);

function Screen({ game, View }: Opened): VNode {
  useTitle(titleOf(game.stored.record().description));
  useLayoutEffect(() => {
    // Only a press on an earlier page can have a second half.
    if (navigator.userActivation?.hasBeenActive ?? true) settle();
    catchFocus();
  }, []);
  return (
    <main class="screen">
      <View {...propsOf(game)} />
      {unsavedGames.value.some((other) => other !== game) && <UnsavedQuestion game={game} />}
    </main>
  );
}

function NoGame({ title, cause, damaged }: Failure): VNode {
  useTitle(title);
  useLayoutEffect(catchFocus, []);
  return (
    <Page>
      <div class="card form" role="alert">
        <h1>{title}</h1>
        <p>{cause}</p>
        {damaged && <p class="quiet">It is left as it was. Export it to look at it or mend it.</p>}
        <div class="actions">
          <a class="button primary" href={addressOf("games")}>
            Saved games
          </a>
          {damaged && (
            <button type="button" onClick={() => exportSave(damaged.record.description, damaged.save)}>
              Export
            </button>
          )}
        </div>
      </div>
    </Page>
  );
}

function leave(): void {
  const game = onScreen.peek();
  onScreen.value = undefined;
  if (game) void closeIfSaved(game);
}

/** `#/play/NAME` is a new built-in game. Its first move gives it an address of its own, `#/game/ID`. */
export function GamePage(): VNode | null {
  const { view, detail } = route.value;
  const opened = useSignal<Opened | Failure | undefined>(undefined);

  useLayoutEffect(() => {
    if (view === "game" && onScreen.peek()?.stored.id.peek() === detail) return undefined;
    leave();
    opened.value = undefined;
    let isWanted = true;
    void (view === "play" ? openBuiltIn : openStored)(detail).then(async (game) => {
      if (!(game instanceof OpenGame)) {
        if (isWanted) opened.value = game;
        return;
      }
      const View = await screenFor(game.shown.peek()).catch(() => NotFetched);
      if (!isWanted) return closeIfSaved(game);
      onScreen.value = game;
      opened.value = { game, View };
    });
    return () => {
      isWanted = false;
    };
  }, [view, detail]);
  useLayoutEffect(() => leave, []);
  useSignalEffect(() => {
    const id = onScreen.value?.stored.id.value;
    if (id !== undefined) replaceAddress("game", id);
  });

  const now = opened.value;
  if (now === undefined) return null;
  return "game" in now ? <Screen key={now.game} {...now} /> : <NoGame {...now} />;
}
