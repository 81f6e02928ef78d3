import { sumOfDollars } from "../../money/cents.js";
import type { GameMove, Seat } from "../Game.js";

export type Lay = Extract<GameMove, { type: "lay" }>;

/** The moves that lay the last bets again for everyone who has none down, and the seats too poor for that. */
export function repeatBets(
  seats: readonly Seat[],
  banker?: number,
): { moves: Lay[]; cannotAfford: number[] } {
  const moves: Lay[] = [];
  const cannotAfford: number[] = [];
  for (const [seat, { present, bets, lastBets, purse }] of seats.entries()) {
    if (!present || seat === banker || bets.length > 0 || lastBets.length === 0) continue;
    if (sumOfDollars(lastBets.map(({ stake }) => stake)) > purse) cannotAfford.push(seat);
    else moves.push({ type: "lay", seat, bets: lastBets });
  }
  return { moves, cannotAfford };
}
