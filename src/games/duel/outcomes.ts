import { FACES } from "../../dice/faces.js";
import type { Outcome } from "../Outcome.js";
import type { Rank } from "./Combination.js";
import { policyFor } from "./policy.js";
import type { DuelRules, Side } from "./rules.js";
import { netOfTurn, ranksOf, stakesWonByHuman, stakesWonByLeader, stakesWonOutright } from "./settlement.js";
import { leaderAfterToss } from "./turn.js";

/** One way for a turn to end, both sides playing best. */
export interface TurnEnding {
  readonly weight: bigint;
  /** By the person: negative if lost, and 0 on a tie. */
  readonly stakesWon: number;
  /** What the person ends on, or `undefined` if the turn was over before they threw. */
  readonly rank: Rank | undefined;
}

export function endingsOf(rules: DuelRules): TurnEnding[] {
  const { leader, follower } = policyFor(rules);
  const leads: readonly Side[] = rules.lead === "toss" ? FACES.map(leaderAfterToss) : [rules.lead];
  const ranks = ranksOf(rules);
  const ending = (lead: Side, first: Rank, second: Rank): TurnEnding => {
    const followed = stakesWonOutright(rules, first) === undefined ? second : undefined;
    return {
      // An outright ending is spread over the throws that the follower is spared, so all weights share a scale.
      weight: leader.ways[first] * follower[first].ways[second],
      stakesWon: stakesWonByHuman(lead, stakesWonByLeader(rules, first, second)),
      rank: lead === "human" ? first : followed,
    };
  };
  return leads.flatMap((lead) =>
    ranks.flatMap((first) => ranks.map((second) => ending(lead, first, second))),
  );
}

export interface DuelOutcome extends Outcome {
  /** By the person, if both purses can pay: negative if lost, and 0 on a tie. */
  readonly stakesWon: number;
}

/** What a turn can do to the person's purse, from the best to the worst. None has a weight of 0. */
export function duelOutcomes(rules: DuelRules): DuelOutcome[] {
  const weights = new Map<number, bigint>();
  for (const { stakesWon, weight } of endingsOf(rules)) {
    if (weight > 0n) weights.set(stakesWon, (weights.get(stakesWon) ?? 0n) + weight);
  }
  return [...weights]
    .sort(([one], [other]) => other - one)
    .map(([stakesWon, weight]) => ({
      weight,
      stakesWon,
      net: (stake, purses) => netOfTurn(stakesWon, stake, purses),
    }));
}
