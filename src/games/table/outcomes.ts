import { ALL_ROLLS, ROLL_COUNT } from "../../dice/rolls.js";
import type { Cents } from "../../money/cents.js";
import type { Outcome } from "../Outcome.js";
import { netOnStake, netPerDollar, type Payout } from "./payouts.js";
import { payoutOn, type Spot } from "./spots.js";
import { type Placed, totalStake } from "./wagers.js";

export interface TableOutcome extends Outcome {
  /** What it pays on each of the bets, in their order. */
  readonly payouts: readonly Payout[];
  /** Its rolls, by position in `ALL_ROLLS`. */
  readonly rolls: readonly number[];
}

/** The 216 rolls, grouped so that those in one outcome pay the same on each of the bets. */
export function tableOutcomes(placed: readonly Placed[]): TableOutcome[] {
  const groups = new Map<string, { payouts: Payout[]; rolls: number[] }>();
  for (const [roll, dice] of ALL_ROLLS.entries()) {
    const payouts = placed.map(({ spot }) => payoutOn(spot, dice));
    const key = payouts.map(netPerDollar).join();
    const group = groups.get(key) ?? { payouts, rolls: [] };
    groups.set(key, group);
    group.rolls.push(roll);
  }
  const listed = totalStake(placed);
  return [...groups.values()].map(({ payouts, rolls }) => ({
    payouts,
    rolls,
    weight: BigInt(rolls.length),
    net: (staked) =>
      placed.reduce((net, { stake }, at) => net + netOnStake(payouts[at], stake * (staked / listed)), 0),
  }));
}

/** The 216 rolls, grouped so that those in one outcome pay the same on each of some spots. */
export interface Outcomes {
  /** By position in `ALL_ROLLS`. */
  readonly ofRoll: Uint8Array;
  readonly chances: readonly number[];
  /** By outcome, then by spot. */
  readonly payouts: readonly (readonly Payout[])[];
}

export function outcomesOf(spots: readonly Spot[]): Outcomes {
  const seen = new Map<string, number>();
  const payouts: Payout[][] = [];
  const ways: number[] = [];
  const ofRoll = Uint8Array.from(ALL_ROLLS, (dice) => {
    const paid = spots.map((spot) => payoutOn(spot, dice));
    const key = paid.map(netPerDollar).join();
    const outcome = seen.get(key) ?? payouts.push(paid) - 1;
    seen.set(key, outcome);
    ways[outcome] = (ways[outcome] ?? 0) + 1;
    return outcome;
  });
  return { ofRoll, payouts, chances: ways.map((count) => count / ROLL_COUNT) };
}

/** By outcome: the net of a multiple of the bets, rounded spot by spot as the table rounds it. */
export function netsOf({ payouts }: Outcomes, placed: readonly Placed[], multiple = 1): Cents[] {
  return payouts.map((paid) =>
    placed.reduce((net, { stake }, at) => net + netOnStake(paid[at], stake * multiple), 0),
  );
}
