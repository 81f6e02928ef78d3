import { ALL_ROLLS, ROLL_COUNT } from "../../dice/rolls.js";
import { NO_SCORE, RANKS, type Rank, rankOf } from "./Combination.js";
import type { DuelRules } from "./rules.js";
import { type AwaitedChoice, type Choice, scoreThrow } from "./turn.js";

/** How one player best uses their throws. */
export interface Hand {
  /** By throws left, from 1: the lowest rank to keep. */
  readonly keepFrom: readonly Rank[];
  /** By rank: the ways to end on it. */
  readonly ways: readonly bigint[];
}

/** Best play for both players, in whole numbers so that a tie between two choices is exact. */
export interface Policy {
  readonly leader: Hand;
  /** By the rank that the leader ended on. */
  readonly follower: readonly Hand[];
}

export function sumOf(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n);
}

/** By rank: how many of the 216 rolls give it. */
export function waysInOneThrow(rules: DuelRules): bigint[] {
  const ways = RANKS.map(() => 0n);
  for (const dice of ALL_ROLLS) ways[rankOf(scoreThrow(rules, dice))]++;
  return ways;
}

function totalWorth(ways: readonly bigint[], worth: readonly bigint[]): bigint {
  return sumOf(ways.map((count, rank) => count * worth[rank]));
}

/**
 * Backward induction from the last throw, which always stands. With one throw more, a score is
 * kept if it is worth at least what the remaining throws are. `worth` never falls as ranks rise.
 */
function bestHand(rules: DuelRules, oneThrow: readonly bigint[], worth: readonly bigint[]): Hand {
  if (rules.tries === "unlimited") {
    return { keepFrom: [], ways: oneThrow.map((count, rank) => (rank === NO_SCORE ? 0n : count)) };
  }
  const keepFrom: Rank[] = [];
  let ways = oneThrow;
  for (let throwsLeft = 1; throwsLeft < rules.tries; throwsLeft++) {
    const later = ways;
    const outOf = BigInt(ROLL_COUNT) ** BigInt(throwsLeft);
    const worthOfRolling = totalWorth(later, worth);
    const lowest = RANKS.findIndex(
      (rank) => rank !== NO_SCORE && (!rules.rerolls || worth[rank] * outOf >= worthOfRolling),
    );
    const thrownAgain = sumOf(oneThrow.slice(0, lowest));
    ways = RANKS.map((rank) => (rank >= lowest ? oneThrow[rank] * outOf : 0n) + thrownAgain * later[rank]);
    keepFrom.push(lowest);
  }
  return { keepFrom, ways };
}

function computePolicy(rules: DuelRules): Policy {
  const oneThrow = waysInOneThrow(rules);
  const netsAgainst = RANKS.map((toBeat) => RANKS.map((rank) => BigInt(Math.sign(rank - toBeat))));
  const follower = netsAgainst.map((nets) => bestHand(rules, oneThrow, nets));
  // What the follower expects to win against a rank, the leader expects to lose by ending on it.
  const leaderWorth = RANKS.map((rank) => -totalWorth(follower[rank].ways, netsAgainst[rank]));
  return { leader: bestHand(rules, oneThrow, leaderWorth), follower };
}

const policies = new WeakMap<DuelRules, Policy>();

export function policyFor(rules: DuelRules): Policy {
  const policy = policies.get(rules) ?? computePolicy(rules);
  policies.set(rules, policy);
  return policy;
}

/** The choice with the higher expected winnings, and "keep" when it makes no difference. */
export function bestChoice(rules: DuelRules, { held, toBeat, throwsLeft }: AwaitedChoice): Choice {
  const { leader, follower } = policyFor(rules);
  const { keepFrom } = toBeat === undefined ? leader : follower[rankOf(toBeat)];
  return rankOf(held) >= keepFrom[throwsLeft - 1] ? "keep" : "roll";
}
