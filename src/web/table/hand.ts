import { type Signal, signal } from "@preact/signals";
import type { Wager } from "../../games/table/wagers.js";
import type { TablePlay } from "../../play/plays.js";
import { chipsFor } from "./chips.js";

export type Chip = number | "max";

export const CHIP_COUNT = 5;

/** What a player has picked up and laid down, but not yet thrown on. */
export interface Hand {
  readonly chip: Signal<Chip>;
  /** Each state of the bets being laid, for undo. */
  readonly layouts: Signal<readonly (readonly Wager[])[]>;
}

// Kept apart from the view, so that a look at another one does not sweep the table.
const hands = new WeakMap<TablePlay, Hand>();

export function handAt(play: TablePlay): Hand {
  const known = hands.get(play);
  if (known) return known;
  const { rules } = play.game;
  const modest = chipsFor(rules, CHIP_COUNT).findLast((chip) => chip <= rules.purse / 20) ?? rules.minBet;
  const hand: Hand = { chip: signal<Chip>(modest), layouts: signal([]) };
  hands.set(play, hand);
  return hand;
}
