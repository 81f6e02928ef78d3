import type { TableRules } from "../../../games/table/rules.js";
import type { Spot } from "../../../games/table/spots.js";
import { type Cents, greatestCommonDivisor, toCents } from "../../../money/cents.js";
import { alikeSpots } from "../../../odds/working.js";
import { type BaseBet, tableBaseBet } from "../../BaseBet.js";
import { refuseEndless } from "../../Plan.js";
import type { CheckedPlan } from "../../preparePlan.js";
import type { Limits } from "../limits.js";
import { TooLargeToSolve } from "../limits.js";

/** One spot, at every multiple of the table's minimum. */
export interface SpotOption {
  readonly spot: Spot;
  readonly baseBet: BaseBet;
  /** By outcome. */
  readonly chances: Float64Array;
  /** By multiple, then by outcome: how many places the net moves the purse. */
  readonly moves: Int32Array;
  /** A smaller multiple never moves the purse, as the bet cannot lose and its wins round to nothing. */
  readonly leastMultiple: number;
}

/** The bet to make with one purse. */
export interface BetChoice {
  readonly option: SpotOption;
  readonly multiple: number;
}

/** What the optimal strategy chooses from. A purse is known by its *place* in the list. */
export interface BetChoices {
  readonly options: readonly SpotOption[];
  /** Evenly spaced: every purse that the nets can reach, from the least that can bet to just short of the goal. */
  readonly purses: Float64Array;
}

type Candidate = Pick<SpotOption, "spot" | "baseBet">;

const ADVICE = "Use a nearer goal, a lower maximum bet or a higher minimum.";

/** On a stake this large, different payouts always give different nets. */
const TELLING_STAKE: Cents = 1e10;

export function mostMultiple({ baseBet }: Candidate, purse: Cents): number {
  return baseBet.multipleOf(baseBet.largestStake(purse));
}

/** The spots worth comparing. Of several with the same payouts, chances and cap, only the first is kept. */
function candidatesOf({ rules, goal, floor }: CheckedPlan<TableRules>): Candidate[] {
  const distinct = new Map<string, Candidate>();
  for (const [spot] of rules.bets.flatMap((bet) => alikeSpots(rules, bet))) {
    const baseBet = tableBaseBet(rules, floor, [{ spot, stake: toCents(rules.minBet) }]);
    const largest = baseBet.largestStake(goal - 1);
    const payouts = baseBet
      .nets(baseBet.leastStake * Math.ceil(TELLING_STAKE / baseBet.leastStake))
      .map((net, outcome) => `${net}@${baseBet.chances[outcome]}`);
    const key = `${largest} ${payouts.sort()}`;
    if (baseBet.nets(largest).some((net) => net !== 0) && !distinct.has(key))
      distinct.set(key, { spot, baseBet });
  }
  return distinct.size > 0 ? [...distinct.values()] : refuseEndless();
}

function checkSize(
  purses: number,
  candidates: readonly Candidate[],
  middlePurse: Cents,
  limits: Limits,
): void {
  if (purses > limits.optimalPurses) throw new TooLargeToSolve(limits, "optimalPurses", ADVICE);
  const stakes = candidates.reduce((sum, candidate) => sum + mostMultiple(candidate, middlePurse), 0);
  if (purses * stakes > limits.optimalChoices) throw new TooLargeToSolve(limits, "optimalChoices", ADVICE);
}

export function choicesOf(plan: CheckedPlan<TableRules>, limits: Limits): BetChoices {
  const { start, goal, floor } = plan;
  const middlePurse = (floor + goal) / 2;
  const minimum = toCents(plan.rules.minBet);
  const candidates = candidatesOf(plan);
  // There are this many purses if all odds are whole, and more if not.
  checkSize((goal - floor) / minimum, candidates, middlePurse, limits);
  const nets = candidates.map((candidate) =>
    Array.from({ length: mostMultiple(candidate, goal - 1) + 1 }, (_, multiple) =>
      candidate.baseBet.nets(multiple * minimum),
    ),
  );
  const spacing = nets.flat(2).reduce(greatestCommonDivisor, minimum);
  const lowest = floor + minimum + ((start - floor) % spacing);
  const places = Math.ceil((goal - lowest) / spacing);
  checkSize(places, candidates, middlePurse, limits);
  return {
    purses: Float64Array.from({ length: places }, (_, place) => lowest + place * spacing),
    options: candidates.map((candidate, at) => ({
      ...candidate,
      chances: Float64Array.from(candidate.baseBet.chances),
      // A move of all the places ends the game from anywhere, so a longer one is no different.
      moves: Int32Array.from(nets[at].flat(), (net) => Math.max(-places, Math.min(places, net / spacing))),
      leastMultiple: nets[at].findIndex((byOutcome) => byOutcome.some((net) => net !== 0)),
    })),
  };
}
