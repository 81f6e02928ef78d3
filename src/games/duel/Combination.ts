import { Dice } from "../../dice/Dice.js";
import { FACES, type Faces } from "../../dice/faces.js";
import { checkChoice } from "../checking.js";
import { type Hand, handIndexOf, oddDieOf } from "./hands.js";
import { checkedDuel, DUEL, type DuelRules, PAIR_SCORES, type PairScore } from "./rules.js";

const TOP: Faces = [4, 5, 6];
const GROUND: Faces = [1, 2, 3];
const SIX_TO_ONE: readonly number[] = FACES.toReversed();

/** A pair scores the lesser of its sum and the odd die: 2-2-3 scores 3, and 1-1-6 scores 2. */
function lesserOfSumAndOddDie(paired: number, oddDie: number): number {
  return Math.min(paired + paired, oddDie);
}

/** Cee-lo's way, a house rule here: 1-1-6 scores 6. */
function oddDieAlone(_paired: number, oddDie: number): number {
  return oddDie;
}

/**
 * The duel's scoring throws from best to worst. A hand's score is its place from the bottom, and a
 * throw that is in none has no score.
 */
function duelHands(scoreOfPair: (paired: number, oddDie: number) => number): readonly Hand[] {
  const pairsScoring = (score: number): Faces[] =>
    FACES.flatMap((paired) =>
      FACES.filter((oddDie) => oddDie !== paired && scoreOfPair(paired, oddDie) === score).map(
        (oddDie): Faces => [Math.min(paired, oddDie), paired, Math.max(paired, oddDie)],
      ),
    );
  return [
    { rolls: [TOP] }, // 13
    ...SIX_TO_ONE.map((face): Hand => ({ rolls: [[face, face, face]] })), // 12 to 7
    ...SIX_TO_ONE.map((score): Hand => ({ rolls: pairsScoring(score) })), // 6 to 1
    { rolls: [GROUND] }, // 0
  ];
}

const STANDARD_HANDS: Readonly<Record<PairScore, readonly Hand[]>> = {
  lesser: duelHands(lesserOfSumAndOddDie),
  "odd-die": duelHands(oddDieAlone),
};

/** The hands in play, from best to worst. */
export function handsOf({ hands, pairScore }: Pick<DuelRules, "hands" | "pairScore">): readonly Hand[] {
  return hands ?? STANDARD_HANDS[pairScore];
}

export type CombinationKind = "top" | "three-of-a-kind" | "pair" | "ground" | "no-score";

/** A rule set's own hands may hold any three different faces: high ones count as top, low as ground. */
function kindOfScoring(dice: Dice): CombinationKind {
  if (dice.isTriple()) return "three-of-a-kind";
  if (oddDieOf(dice) !== undefined) return "pair";
  return dice.addValues() > 10 ? "top" : "ground";
}

/** What a throw is worth in the duel. Immutable. */
export class Combination {
  readonly dice: Dice;
  readonly kind: CombinationKind;
  readonly #score: number | undefined;
  readonly #ownHand: Hand | undefined;

  /** @param scoring A duel's rules, or only its `pairScore`. The standard duel's by default. */
  constructor(first: number, second: number, third: number, scoring: PairScore | Partial<DuelRules> = DUEL) {
    this.dice = new Dice(first, second, third);
    const rules: Pick<DuelRules, "hands" | "pairScore"> =
      typeof scoring === "string"
        ? { pairScore: checkChoice(["pairScore"], scoring, PAIR_SCORES) }
        : checkedDuel(scoring);
    const hands = handsOf(rules);
    const place = handIndexOf(hands, this.dice);
    this.#score = place < 0 ? undefined : hands.length - 1 - place;
    this.#ownHand = rules.hands?.[place];
    this.kind = this.isScoring() ? kindOfScoring(this.dice) : "no-score";
    Object.freeze(this);
  }

  isScoring(): boolean {
    return this.#score !== undefined;
  }

  /** From 0 for the worst hand, so 0 to 13 in the standard duel. `undefined` with no score. */
  getScore(): number | undefined {
    return this.#score;
  }

  /** The one of the rule set's own `hands` that holds this throw, if there is one. */
  getHand(): Hand | undefined {
    return this.#ownHand;
  }

  /** Negative if this is the worse throw, zero on a tie, positive if it is the better. */
  compareTo(other: Combination): number {
    return rankOf(this) - rankOf(other);
  }

  /** "2-2-3 (score 3)" or "1-3-5 (no score)" */
  toString(): string {
    return `${this.dice} (${this.isScoring() ? `score ${this.#score}` : "no score"})`;
  }

  toJSON(): { dice: Dice; kind: CombinationKind; score: number | null } {
    return { dice: this.dice, kind: this.kind, score: this.#score ?? null };
  }
}

/** Orders throws from worst to best: 0 for no score, and otherwise one more than the score. */
export type Rank = number;
export const NO_SCORE: Rank = 0;

export function rankOf(combination: Combination): Rank {
  const score = combination.getScore();
  return score === undefined ? NO_SCORE : score + 1;
}

export function scoreOfRank(rank: Rank): number | undefined {
  return rank === NO_SCORE ? undefined : rank - 1;
}
