/** What taking back typed dice does to the moves that were made after them. */
import { type Game, type GameState, newSeat, type SeatState } from "../games/Game.js";
import { MOST_PLAYERS } from "../games/GroupGame.js";
import { sumOfDollars } from "../money/cents.js";
import { printable } from "../support/text.js";
import { declarationOf } from "./moves.js";
import type { PastStep } from "./Progress.js";

// In this file `then` is the game just before the dice, and `steps` are the dice and all the steps since.

function isInRound(then: GameState, seat: number | undefined): boolean {
  return seat !== undefined && (seat === then.banker || then.seats[seat]?.stake > 0);
}

function refusal(cause: string): string {
  return `The throw cannot be taken back, as ${cause} since. Put a purse right with "adjust", a name and an amount.`;
}

/** The dice cannot be taken back once the money that they moved has moved on, or their players' places are taken. */
export function whyUndoIsRefused(
  game: Game,
  then: GameState,
  steps: readonly PastStep[],
): string | undefined {
  for (const { move, seat, after, newBanker } of steps.slice(1)) {
    const name = printable(after?.name ?? "");
    let cause: string | undefined;
    if (newBanker !== undefined) cause = "the bank has changed hands";
    else if (move.type === "carry") cause = `${name}'s purse has been adjusted`;
    else if (declarationOf(move).onUndo === "refuse") cause = `there has been "${move.type} ${name}"`;
    else if (move.type === "depart" && isInRound(then, seat)) cause = `${name} has changed table`;
    if (cause) return refusal(cause);
  }
  const players = planUndo(then, game.seats(), steps).seats.filter(({ present }) => present);
  return players.length > MOST_PLAYERS[game.rules.kind]
    ? refusal("someone new has taken a player's place")
    : undefined;
}

/**
 * The seats after an undo, and the steps that it drops. Seats go back to how they were, except that a
 * player who has since rebought, been renamed or changed table keeps their name, that money and their place.
 */
export function planUndo(
  then: GameState,
  now: readonly SeatState[],
  steps: readonly PastStep[],
): { seats: SeatState[]; dropped: PastStep[] } {
  const isKept = ({ move }: PastStep): boolean => declarationOf(move).onUndo === "keep";
  const keptSeats = new Set(steps.filter(isKept).map(({ seat }) => Number(seat)));
  // A seat is known by its number, so those who joined before a newcomer who stays must stay too.
  const seatCount = Math.max(then.seats.length, ...[...keptSeats].map((seat) => seat + 1));
  for (let seat = then.seats.length; seat < seatCount; seat++) keptSeats.add(seat);

  const seats = now.slice(0, seatCount).map(({ name, brought, carried, present, gone }, seat) => {
    const old = then.seats[seat] ?? newSeat(name, 0);
    if (!keptSeats.has(seat)) return old;
    const purse = sumOfDollars([old.purse, brought, -old.brought, carried, -old.carried]);
    return { ...old, name, purse, brought, carried, gone, present: present || isInRound(then, seat) };
  });
  const keepsPlace = ({ move, seat }: PastStep): boolean =>
    keptSeats.has(Number(seat)) &&
    (move.type === "join" || (move.type === "leave" && !isInRound(then, seat)));
  return { seats, dropped: steps.filter((step) => !isKept(step) && !keepsPlace(step)) };
}
