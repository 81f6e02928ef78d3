import { Dice } from "../../dice/Dice.js";
import { newSeat, type SeatState } from "../../games/Game.js";
import type { TableRules } from "../../games/table/rules.js";
import { beforeLastRound, type GameView, type RoundView } from "../../session/view.js";
import { bettorsIn, type GameProps, ownSeat, type Viewer } from "../play/game.js";
import { shortNames } from "../play/labels.js";
import { type Chip, chipsFor, modestChip } from "./chips.js";

/** The table as it is to be drawn. While the dice tumble, that is as it stood before the throw. */
export interface Scene {
  readonly view: GameView<TableRules>;
  readonly viewer: Viewer;
  readonly rules: TableRules;
  readonly seats: readonly SeatState[];
  readonly names: readonly string[];
  /** The viewer's own seat, if they play only for themselves. */
  readonly own: number | undefined;
  /** The seat that taps on the felt bet for, if there is one. */
  readonly seat: number | undefined;
  /** Whoever sits there, or an empty purse. */
  readonly player: SeatState;
  readonly chips: readonly number[];
  readonly chip: Chip;
  readonly tumbling: boolean;
  /** The round whose dice lie in the tray. */
  readonly last: RoundView | undefined;
  /** The same round, until the viewer's next bet takes the place of its results. */
  readonly settled: RoundView | undefined;
}

export function diceOf({ throws: [{ faces }] }: RoundView): Dice {
  return new Dice(...faces);
}

/** `isRevealing` says that a throw is new. A bet of the viewer's own cuts its tumble short. */
export function sceneOf(game: GameProps<TableRules>, isRevealing: boolean): Scene {
  const { view, viewer, frame } = game;
  const { rules } = view;
  const bettors = bettorsIn(view, viewer);
  // Someone who only watches follows everyone's bets.
  const followed = bettors.length > 0 ? bettors : [...view.seats.keys()];
  const hasBetSince = followed.some((seat) => view.seats[seat].bets.length > 0);
  const tumbling = isRevealing && !hasBetSince;
  const shown = tumbling ? beforeLastRound(view) : view;
  const { seats } = shown;
  const last = tumbling || view.awaiting.type === "throw" ? undefined : view.last;
  const seat = bettors.find((each) => each === frame.preferences.seat) ?? bettors.at(0);
  const own = ownSeat(game);
  // Everyone shares one rack, which a rebuy does not change, so that each chip keeps its place.
  const usualPurse = view.together ? rules.purse : seats[0].brought;
  const chips = chipsFor(rules, usualPurse);
  return {
    view: shown,
    viewer,
    rules,
    seats,
    names: shortNames(seats),
    own,
    seat,
    player: seat === undefined ? newSeat("", 0) : seats[seat],
    chips,
    chip: frame.preferences.chip ?? modestChip(chips, usualPurse),
    tumbling,
    last,
    settled: hasBetSince ? undefined : last,
  };
}
