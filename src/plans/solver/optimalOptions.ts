import type { TableRules } from "../../games/table/rules.js";
import { type Spot, spotsOfBet } from "../../games/table/spots.js";
import { type Cents, greatestCommonDivisor, toCents } from "../../money/cents.js";
import { refuseEndless } from "../checks.js";
import { LIMITS, refuseSize } from "../limits.js";
import { spotStaking } from "../policy.js";
import type { Staking } from "../staking.js";
import { placedSize } from "../strategies.js";
import type { Terms } from "../terms.js";

/** One spot at every multiple of the minimum bet. */
export interface Option {
  readonly spot: Spot;
  readonly staking: Staking;
  /** By outcome. */
  readonly chances: Float64Array;
  /** By multiple, then by outcome: the net in units, cut to what spans all the purses. */
  readonly moves: Int32Array;
  /** A smaller multiple never moves the purse, as the bet cannot lose and its wins round to nothing. */
  readonly least: number;
}

/** What the optimal strategy chooses from. */
export interface Choices {
  readonly options: readonly Option[];
  /** Every purse that the nets can reach, one unit apart, from under one unit to just short of the goal. */
  readonly purses: Float64Array;
}

type Candidate = Pick<Option, "spot" | "staking">;

const WAY_OUT = "Use a nearer goal, a lower maximum bet or a higher minimum.";

function mostMultiple({ staking }: Candidate, goal: Cents): number {
  return placedSize(staking, Infinity, goal - 1);
}

/** One spot of each bet, as the others have the same odds, and one of any bets that pay alike. */
function candidatesOf({ rules, goal }: Terms<TableRules>): Candidate[] {
  const distinct = new Map<string, Candidate>();
  for (const [spot] of rules.bets.map(spotsOfBet)) {
    const candidate = { spot, staking: spotStaking(rules, spot) };
    const most = mostMultiple(candidate, goal);
    const nets = candidate.staking.nets(most);
    const law = nets.map((net, outcome) => `${net}@${candidate.staking.chances[outcome]}`).sort();
    const key = `${law} ${most} ${JSON.stringify(spot.bet.pays)}`;
    if (nets.some((net) => net !== 0) && !distinct.has(key)) distinct.set(key, candidate);
  }
  return distinct.size > 0 ? [...distinct.values()] : refuseEndless();
}

function checkSize(purses: number, candidates: readonly Candidate[], goal: Cents): void {
  if (purses > LIMITS.optimalPurses)
    refuseSize(LIMITS.optimalPurses, "purses for the optimal strategy", WAY_OUT);
  const stakes = candidates.reduce((sum, { staking }) => sum + placedSize(staking, Infinity, goal / 2), 0);
  if (purses * stakes > LIMITS.optimalChoices) {
    refuseSize(LIMITS.optimalChoices, "choices for the optimal strategy", WAY_OUT);
  }
}

export function choicesOf(terms: Terms<TableRules>): Choices {
  const { start, goal } = terms;
  const floor = toCents(terms.rules.minBet);
  const candidates = candidatesOf(terms);
  // There are at least this many purses, and more if some odds are fractional.
  checkSize(goal / floor, candidates, goal);
  const nets = candidates.map((candidate) =>
    Array.from({ length: mostMultiple(candidate, goal) + 1 }, (_, multiple) =>
      candidate.staking.nets(multiple),
    ),
  );
  const unit = nets.flat(2).reduce(greatestCommonDivisor, floor);
  const odd = start % unit;
  const count = Math.ceil((goal - odd) / unit);
  checkSize(count, candidates, goal);
  return {
    purses: Float64Array.from({ length: count }, (_, at) => odd + at * unit),
    options: candidates.map((candidate, at) => ({
      ...candidate,
      chances: Float64Array.from(candidate.staking.chances),
      moves: Int32Array.from(nets[at].flat(), (net) => Math.min(count, net / unit)),
      least: nets[at].findIndex((byOutcome) => byOutcome.some((net) => net !== 0)),
    })),
  };
}
