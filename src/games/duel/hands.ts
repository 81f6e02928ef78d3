import type { Dice } from "../../dice/Dice.js";
import type { Faces } from "../../dice/faces.js";

export const OUTRIGHTS = ["win", "lose"] as const;
export type Outright = (typeof OUTRIGHTS)[number];

/** Throws that score alike in a duel, and what they do to the stake. */
export interface Hand {
  readonly name?: string;
  /** Each roll has its faces from lowest to highest, and counts in any order. */
  readonly rolls?: readonly Faces[];
  /** Any pair whose odd die is this face. */
  readonly point?: number;
  /** The multiple of the stake that it wins, 1 by default. */
  readonly pays?: number;
  /** The multiple of the stake that it loses, 1 by default. */
  readonly costs?: number;
  /** When the leader throws it, the turn ends at once. It means nothing for the follower. */
  readonly outright?: Outright;
}

/** What happens to a player whose last throw has no score. */
export type NoScore = Pick<Hand, "costs" | "outright">;

/** The die that is not part of the pair, or `undefined` unless exactly two dice are alike. */
export function oddDieOf(dice: Dice): number | undefined {
  const [first, second, third] = dice.faces;
  if (first === second) return second === third ? undefined : third;
  if (first === third) return second;
  return second === third ? first : undefined;
}

/** The first of the hands that holds the throw, as its position, or -1 if none does. */
export function findHand(hands: readonly Hand[], dice: Dice): number {
  const [low, middle, high] = dice.sorted();
  const oddDie = oddDieOf(dice);
  return hands.findIndex(
    ({ point, rolls }) =>
      (point !== undefined && point === oddDie) ||
      rolls?.some((roll) => roll[0] === low && roll[1] === middle && roll[2] === high),
  );
}

const places = new WeakMap<readonly Hand[], number[]>();

/** `findHand` remembered, for hands that cannot change. Loading a long save scores every throw in it. */
export function placeOf(hands: readonly Hand[], dice: Dice): number {
  const known = places.get(hands) ?? [];
  places.set(hands, known);
  const roll = 100 * dice.getFirst() + 10 * dice.getSecond() + dice.getThird();
  known[roll] ??= findHand(hands, dice);
  return known[roll];
}
