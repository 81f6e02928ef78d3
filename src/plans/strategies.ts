import type { Cents } from "../money/cents.js";
import type { Staking } from "./staking.js";

/** What is on the table in a round and all that the strategy remembers, as one whole number. */
export type Stance = number;

/**
 * A strategy as a table of transitions, which the solver enumerates and the simulator caches.
 * After a round, `follow` gives the stance that is intended next, and `fit` the one that the purse allows.
 * A net of zero changes nothing.
 */
export interface Strategy {
  readonly opening: Stance;
  follow(placed: Stance, net: Cents): Stance;
  fit(intended: Stance, purse: Cents): Stance;
  /** The least and the most that the purse can be for `fit` to leave a stance as it is. */
  holds(stance: Stance): [Cents, Cents];
  /** By outcome. */
  nets(placed: Stance): Cents[];
}

/** The next multiple, from the one that was really placed. */
interface Progression {
  afterLoss(multiple: number): number;
  afterWin(multiple: number): number;
  /** Go back to 1 after this many wins in a row. */
  readonly winsToReset?: number;
}

const PROGRESSIONS: Record<"flat" | "martingale" | "paroli" | "dalembert", Progression> = {
  flat: { afterLoss: () => 1, afterWin: () => 1 },
  martingale: { afterLoss: (multiple) => 2 * multiple, afterWin: () => 1 },
  paroli: { afterLoss: () => 1, afterWin: (multiple) => 2 * multiple, winsToReset: 3 },
  dalembert: { afterLoss: (multiple) => multiple + 1, afterWin: (multiple) => Math.max(1, multiple - 1) },
};

export function progression(name: keyof typeof PROGRESSIONS, staking: Staking): Strategy {
  const { afterLoss, afterWin, winsToReset } = PROGRESSIONS[name];
  // A stance is the size times `streaks`, plus the wins in a row.
  const streaks = winsToReset ?? 1;
  const stanceOf = (multiple: number, wins = 0): Stance => staking.sizeOf(multiple) * streaks + wins;
  const sizeIn = (stance: Stance): number => Math.floor(stance / streaks);
  return {
    opening: stanceOf(1),
    follow(placed: Stance, net: Cents): Stance {
      if (net === 0) return placed;
      const multiple = staking.multipleOf(sizeIn(placed));
      if (net < 0) return stanceOf(afterLoss(multiple));
      const wins = (placed % streaks) + 1;
      return wins === winsToReset ? stanceOf(1) : stanceOf(afterWin(multiple), wins % streaks);
    },
    fit(intended: Stance, purse: Cents): Stance {
      const size = sizeIn(intended);
      return intended - Math.max(0, size - staking.largest(purse)) * streaks;
    },
    holds: (stance) => staking.allowing(sizeIn(stance)),
    nets: (placed) => staking.nets(sizeIn(placed)),
  };
}

const MOST_REMEMBERED = 1 << 16;

/** A strategy with no memory, whose stance depends on the purse alone. */
export function byPurse(stanceAt: (purse: Cents) => Stance, nets: (placed: Stance) => Cents[]): Strategy {
  const known = new Map<Cents, Stance>();
  return {
    opening: 0,
    follow: () => 0,
    fit(_: Stance, purse: Cents): Stance {
      let stance = known.get(purse);
      if (stance === undefined) {
        stance = stanceAt(purse);
        if (known.size < MOST_REMEMBERED) known.set(purse, stance);
      }
      return stance;
    },
    holds: () => [1, 0],
    nets,
  };
}

/** The size really placed when a strategy asks for a multiple. */
export function placedSize(staking: Staking, multiple: number, purse: Cents): number {
  return Math.min(staking.sizeOf(multiple), staking.largest(purse));
}

/** The size really placed when a strategy asks for the least multiple whose smallest win reaches `target`. */
export function sizeToReach(staking: Staking, target: Cents, purse: Cents): number {
  return staking.sizeToWin(target - purse, placedSize(staking, Infinity, purse));
}

export function bold(staking: Staking, goal: Cents): Strategy {
  return byPurse((purse) => sizeToReach(staking, goal, purse), staking.nets);
}
