import { FACES } from "../../dice/faces.js";
import { RANKS } from "./Combination.js";
import { policyFor, sumOf } from "./policy.js";
import type { DuelRules, Side } from "./rules.js";
import { leaderAfterToss } from "./turn.js";

/** How a turn ends for the person, both sides playing best: whole numbers of ways, out of `total`. */
export interface TurnWays {
  readonly win: bigint;
  readonly tie: bigint;
  readonly lose: bigint;
  /** By the rank that the person ends on. */
  readonly ranks: readonly bigint[];
  readonly total: bigint;
}

export function turnWays(rules: DuelRules): TurnWays {
  const { leader, follower } = policyFor(rules);
  const leads: readonly Side[] = rules.lead === "toss" ? FACES.map(leaderAfterToss) : [rules.lead];
  const verdicts = { win: 0n, tie: 0n, lose: 0n };
  const ranks = RANKS.map(() => 0n);
  for (const lead of leads) {
    for (const first of RANKS) {
      for (const second of RANKS) {
        const ways = leader.ways[first] * follower[first].ways[second];
        const [human, computer] = lead === "human" ? [first, second] : [second, first];
        ranks[human] += ways;
        if (human === computer) verdicts.tie += ways;
        else verdicts[human > computer ? "win" : "lose"] += ways;
      }
    }
  }
  return { ...verdicts, ranks, total: sumOf(ranks) };
}

/** The chances of a win, a tie and a loss as doubles. */
export function turnChances(rules: DuelRules): Record<"win" | "tie" | "lose", number> {
  const { win, tie, lose, total } = turnWays(rules);
  const chanceOf = (ways: bigint): number => Number(ways) / Number(total);
  return { win: chanceOf(win), tie: chanceOf(tie), lose: chanceOf(lose) };
}
