import { Dice } from "../../dice/Dice.js";
import { DUEL, type PairScore } from "./rules.js";

export type CombinationKind = "top" | "three-of-a-kind" | "pair" | "ground" | "no-score";

const TOP_SCORE = 13;
const THREE_OF_A_KIND_BONUS = 6;
const GROUND_SCORE = 0;

/** Orders throws from worst to best: 0 for no score, then 1 for ground, up to top. */
export type Rank = number;
export const NO_SCORE: Rank = 0;
export const RANKS: readonly Rank[] = Array.from({ length: TOP_SCORE + 2 }, (_, rank) => rank);

function classify(dice: Dice, pairScore: PairScore): [CombinationKind, number?] {
  const [low, middle, high] = dice.sorted();
  if (low === high) return ["three-of-a-kind", THREE_OF_A_KIND_BONUS + low];
  if (low === middle || middle === high) {
    const oddDie = low === middle ? high : low;
    return ["pair", pairScore === "lesser" ? Math.min(2 * middle, oddDie) : oddDie];
  }
  if (low === 4) return ["top", TOP_SCORE];
  if (high === 3) return ["ground", GROUND_SCORE];
  return ["no-score"];
}

/** What a throw is worth in the duel. Immutable. */
export class Combination {
  readonly dice: Dice;
  readonly kind: CombinationKind;
  readonly #score: number | undefined;

  constructor(first: number, second: number, third: number, pairScore: PairScore = DUEL.pairScore) {
    this.dice = new Dice(first, second, third);
    [this.kind, this.#score] = classify(this.dice, pairScore);
    Object.freeze(this);
  }

  isScoring(): boolean {
    return this.#score !== undefined;
  }

  /** 0 to 13, or `undefined` with no score. */
  getScore(): number | undefined {
    return this.#score;
  }

  /** Negative if this is the worse throw, zero on a tie, positive if it is the better. */
  compareTo(other: Combination): number {
    return rankOf(this) - rankOf(other);
  }
}

export function rankOf(combination: Combination): Rank {
  const score = combination.getScore();
  return score === undefined ? NO_SCORE : score + 1;
}

export function scoreOfRank(rank: Rank): number | undefined {
  return rank === NO_SCORE ? undefined : rank - 1;
}
