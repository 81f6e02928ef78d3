import type { Seat, SeatResult } from "../../games/Game.js";

/** One player's money on a spot: a stake that is down, or with a `net`, how it came out. */
export interface Mark {
  readonly seat: number;
  readonly stake: number;
  readonly net?: number;
}

/** Everyone's money, by the name of its spot. */
export function marksOf(holders: readonly (Seat | SeatResult)[]): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>();
  for (const [position, holder] of holders.entries()) {
    const seat = "seat" in holder ? holder.seat : position;
    for (const bet of holder.bets) marks.set(bet.spot, [...(marks.get(bet.spot) ?? []), { ...bet, seat }]);
  }
  return marks;
}
