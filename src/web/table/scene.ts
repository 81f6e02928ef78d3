import type { Seat } from "../../games/Game.js";
import type { TableRules } from "../../games/table/rules.js";
import type { Round } from "../../session/Progress.js";
import type { OpenGame } from "../games/OpenGame.js";

/** The table as it is to be drawn. While the dice tumble, that is as it stood before the throw. */
export interface Scene {
  readonly rules: TableRules;
  readonly together: boolean;
  readonly seats: readonly Seat[];
  /** The seat that taps on the felt bet for. There is none at an empty table. */
  readonly seat: number | undefined;
  readonly tumbling: boolean;
  /** How many rounds have been shown. */
  readonly rounds: number;
  /** The round whose dice lie in the tray. */
  readonly last: Round | undefined;
  /** The same round, until a new bet takes the place of its results. */
  readonly settled: Round | undefined;
  nameOf(seat: number): string;
}

export function sceneOf(game: OpenGame, tumbling: boolean): Scene {
  const shown = game.shown.value;
  const { progress } = game.session;
  const seats = tumbling ? shown.steps[shown.steps.length - 1].seats : shown.seats;
  const last = tumbling || shown.awaiting.type === "throw" ? undefined : shown.lastRound;
  const present = [...seats.keys()].filter((seat) => seats[seat].present);
  return {
    rules: game.rules as TableRules,
    together: progress.together,
    seats,
    seat: present.find((seat) => seat === game.preferences.value.seat) ?? present.at(0),
    tumbling,
    rounds: shown.rounds - Number(tumbling),
    last,
    settled: seats.some(({ bets }) => bets.length > 0) ? undefined : last,
    // The live game may have lost a seat to an undo that is not yet shown.
    nameOf: (seat) => (seat < progress.game.seats().length ? progress.game.labelOf(seat) : ""),
  };
}
