/** What a game's screen is given when the game is in this browser: its moves, its menu and its warnings. */
import type { VNode } from "preact";
import { roundsBefore } from "../../session/view.js";
import { Icon } from "../parts/Icon.js";
import { lazy } from "../parts/lazy.js";
import { Notice, Warning } from "../parts/Notice.js";
import { MenuButton } from "../play/controls.js";
import { type GameProps, sharedDevice } from "../play/game.js";
import { addressOf } from "../route.js";
import type { OpenGame } from "./OpenGame.js";
import { exportGame } from "./openGames.js";
import { playAgain } from "./opening.js";

const MenuContents = lazy(async () => (await import("./MenuContents.js")).MenuContents);

/** A row for each thing that is wrong with a game, with the button that mends it. It is empty while all is well. */
function Warnings({ game }: { game: OpenGame }): VNode {
  const { stored } = game;
  const unsaved = stored.unsaved.value;
  return (
    <div class="game-warning" role="alert">
      {stored.isDeleted.value && (
        <Warning
          text="This game has been deleted from this browser."
          action="Keep it"
          onPress={() => stored.restore()}
        />
      )}
      {stored.isElsewhere.value && (
        <Warning
          text="This game is open in another tab."
          action="Play here"
          onPress={() => stored.takeOver()}
        />
      )}
      {unsaved && (
        <Warning text={`Not saved: ${unsaved}.`} action="Export" onPress={() => exportGame(game)} />
      )}
      {game.isPaused.value && stored.canPlay && (
        <Warning
          text="The save stops in the middle of a round."
          action="Play on"
          onPress={() => game.play()}
        />
      )}
      <Notice />
    </div>
  );
}

export function propsOf(game: OpenGame): GameProps {
  const { stored } = game;
  const view = game.view.value;
  return {
    view,
    latest: () => game.latest(),
    play: (...moves) => game.play(...moves),
    pastRounds: async (before) => roundsBefore(game.session.progress, before),
    viewer: sharedDevice(view),
    frame: {
      title: view.rules.name,
      back: (
        <a class="button icon-button" href={addressOf("home")} aria-label="All games">
          <Icon name="back" />
        </a>
      ),
      menu: (items, isRevealing) => (
        <MenuButton title={view.rules.name}>
          {(close) => <MenuContents game={game} items={items} isRevealing={isRevealing} onDone={close} />}
        </MenuButton>
      ),
      warnings: <Warnings game={game} />,
      preferences: stored.preferences.value,
      prefer: (changes) => stored.prefer(changes),
      playAgain: () => playAgain(game),
      statementLink: (
        <a class="button" href={addressOf("statement", stored.id.value)}>
          Statement
        </a>
      ),
    },
  };
}
