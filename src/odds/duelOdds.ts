import Fraction from "fraction.js";
import { ROLL_COUNT } from "../dice/rolls.js";
import { RANKS, scoreOfRank } from "../games/duel/Combination.js";
import { turnWays } from "../games/duel/chances.js";
import { type Hand, policyFor, waysInOneThrow } from "../games/duel/policy.js";
import { type DuelRules, duelRules } from "../games/duel/rules.js";

export interface ScoreOdds {
  /** `undefined` for no score. */
  readonly score: number | undefined;
  readonly oneThrow: Fraction;
  /** The chance that the person ends the turn on this score. */
  readonly chance: Fraction;
}

/** When to keep. Each list gives the lowest score to keep with 1, 2, 3... throws left. */
export interface KeepTable {
  readonly leader: readonly number[];
  readonly follower: readonly { readonly toBeat: number | undefined; readonly keepFrom: readonly number[] }[];
}

/** The person's exact chances in one turn, both sides playing best. */
export interface DuelOdds {
  readonly win: Fraction;
  readonly tie: Fraction;
  readonly lose: Fraction;
  /** From no score up to top. */
  readonly scores: readonly ScoreOdds[];
  /** Only with `rerolls`. */
  readonly keep?: KeepTable;
}

function keepTable(rules: DuelRules): KeepTable {
  const { leader, follower } = policyFor(rules);
  const scoresOf = ({ keepFrom }: Hand): number[] => keepFrom.map((rank) => Number(scoreOfRank(rank)));
  return {
    leader: scoresOf(leader),
    follower: follower.map((hand, rank) => ({ toBeat: scoreOfRank(rank), keepFrom: scoresOf(hand) })),
  };
}

export function duelOdds(houseRules: Partial<DuelRules> = {}): DuelOdds {
  const rules = duelRules(houseRules);
  const { win, tie, lose, ranks, total } = turnWays(rules);
  const oneThrow = waysInOneThrow(rules);
  return {
    win: new Fraction(win, total),
    tie: new Fraction(tie, total),
    lose: new Fraction(lose, total),
    scores: RANKS.map((rank) => ({
      score: scoreOfRank(rank),
      oneThrow: new Fraction(oneThrow[rank], BigInt(ROLL_COUNT)),
      chance: new Fraction(ranks[rank], total),
    })),
    ...(rules.rerolls && { keep: keepTable(rules) }),
  };
}
