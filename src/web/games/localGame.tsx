import { roundsBefore, viewOf } from "../../session/view.js";
import { type GameProps, sharedDevice } from "../play/game.js";
import { GameMenu, GameWarning, HomeLink } from "./GameBar.js";
import type { OpenGame } from "./OpenGame.js";
import { playAgain } from "./opening.js";

/** What a game's screen is given when the game is in this browser. */
export function propsOf(game: OpenGame): GameProps {
  const view = game.shown.value;
  return {
    view,
    latest: () => viewOf(game.session.progress),
    play: (...moves) => game.play(...moves),
    pastRounds: async (before) => roundsBefore(game.session.progress, before),
    viewer: sharedDevice(view),
    frame: {
      title: view.rules.name,
      back: <HomeLink />,
      menu: (items) => <GameMenu game={game}>{items}</GameMenu>,
      warnings: <GameWarning game={game} />,
      preferences: game.preferences.value,
      prefer: (changes) => game.prefer(changes),
      playAgain: () => playAgain(game),
    },
  };
}
