import { newSeat, type Seat } from "../../games/Game.js";
import type { TableRules } from "../../games/table/rules.js";
import type { Round } from "../../session/Progress.js";
import { printable } from "../../support/text.js";
import type { OpenGame } from "../games/OpenGame.js";
import { type Chip, chipsFor, modestChip } from "./chips.js";

/** Stands for the chosen player at an empty table. */
export const NOBODY = newSeat("", 0);

/** The table as it is to be drawn. While the dice tumble, that is as it stood before the throw. */
export interface Scene {
  readonly rules: TableRules;
  readonly together: boolean;
  readonly seats: readonly Seat[];
  /** The seat that taps on the felt bet for. It is -1 at an empty table. */
  readonly seat: number;
  readonly player: Seat;
  readonly chips: readonly number[];
  readonly chip: Chip;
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
  const rules = game.rules as TableRules;
  const chosen = game.preferences.value;
  const seat = present.find((each) => each === chosen.seat) ?? present.at(0) ?? -1;
  const player = seats[seat] ?? NOBODY;
  // Everyone shares one rack, so that the chip in hand keeps its place from player to player.
  const chips = chipsFor(rules, seats[0].brought);
  return {
    rules,
    together: progress.together,
    seats,
    seat,
    player,
    chips,
    chip: (chosen.chip as Chip | undefined) ?? modestChip(chips, seats[0].brought),
    tumbling,
    rounds: shown.rounds - Number(tumbling),
    last,
    settled: seats.some(({ bets }) => bets.length > 0) ? undefined : last,
    nameOf: (at) => printable(seats[at].name),
  };
}
