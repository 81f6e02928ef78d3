import type { RuleSet } from "../../games/RuleSet.js";
import { netsOf, outcomesOf } from "../../games/table/outcomes.js";
import { netOnStake } from "../../games/table/payouts.js";
import { capOn, type TableRules } from "../../games/table/rules.js";
import { spotsOf, spotsOfBet } from "../../games/table/spots.js";
import { checkSpotLimits, type Placed, place, type Wager } from "../../games/table/wagers.js";
import { type Cents, greatestCommonDivisor, toCents, toDollars } from "../../money/cents.js";
import { checkCount } from "../../support/counts.js";
import { grouped } from "../../support/phrases.js";
import { TridiceError } from "../../support/TridiceError.js";
import { PURSE_CEILING } from "../Course.js";
import { refusePlan } from "../checks.js";
import { LIMITS } from "../limits.js";
import { type Law, lawOf, meanOf } from "./Law.js";
import { Peak } from "./Peak.js";
import { Sum } from "./Sum.js";

/** A night at one table: either `bets`, or `guests` and `stake`. Money is in dollars. */
export interface Night {
  readonly rules: TableRules;
  readonly rounds: number;
  /** All the money on each spot, at every throw. */
  readonly bets?: readonly Wager[];
  /** Each picks a bet and then one of its spots at random, at every throw. */
  readonly guests?: number;
  readonly stake?: number;
  /** The chance that the float is enough: 0.99 by default. */
  readonly safety?: number;
}

export interface HouseOutlook {
  /** The least starting cash that is, with the chance asked for, never below zero. */
  readonly float: number;
  readonly meanTake: number;
  readonly losingChance: number;
}

export const MAX_GUESTS = 500;
export const MAX_THROWS = 10_000;
export const DEFAULT_SAFETY = 0.99;
const HIGHEST_SAFETY = 0.999999;

/** The guests' net on one throw: for each way the dice can fall, `draws` independent draws from a law. */
interface Throw {
  readonly cases: readonly { readonly chance: number; readonly law: Law }[];
  readonly draws: number;
}

function knownBets(rules: TableRules, bets: readonly Wager[]): Throw {
  const placed = place(rules, bets);
  const outcomes = outcomesOf(placed.map(({ spot }) => spot));
  const cases = netsOf(outcomes, placed).map((net, at) => ({
    chance: outcomes.chances[at],
    law: lawOf([[net, 1]]),
  }));
  return { cases, draws: 1 };
}

function randomGuests(rules: TableRules, guests: number, stake: number): Throw {
  const spots = spotsOf(rules);
  const draws = checkCount("Guests", guests, MAX_GUESTS);
  const dollars = toDollars(toCents(stake));
  const picks = spots.map(
    (spot): Placed => ({ spot, stake: toCents(Math.min(dollars, capOn(rules, spot.bet))) }),
  );
  checkSpotLimits(rules, picks);
  const shares = spots.map(({ bet }) => 1 / rules.bets.length / spotsOfBet(bet).length);
  const { payouts, chances } = outcomesOf(spots);
  const cases = payouts.map((paid, outcome) => ({
    chance: chances[outcome],
    law: lawOf(picks.map((pick, at) => [netOnStake(paid[at], pick.stake), shares[at]])),
  }));
  return { cases, draws };
}

export function checkHasHouse(rules: RuleSet): asserts rules is TableRules {
  if (rules.kind !== "table") refusePlan("The duel has no house. Choose a table, such as chuck-a-luck.");
}

function throwOf({ rules, bets = [], guests, stake }: Night): Throw {
  checkHasHouse(rules);
  if (bets.length > 0 && guests === undefined && stake === undefined) return knownBets(rules, bets);
  if (bets.length === 0 && guests !== undefined && stake !== undefined)
    return randomGuests(rules, guests, stake);
  return refusePlan("A night needs either its bets, or a number of guests and their stake.");
}

function checkSize(parts: readonly (Sum | Peak)[], mostSteps: number): void {
  const refuse = (limit: number, unit: string): never => {
    throw new TridiceError(
      "too-large",
      `This night is too large to compute exactly: it passes the limit of ${grouped(limit)} ${unit}. ` +
        "Use fewer throws or guests, or rounder stakes.",
    );
  };
  if (parts.some(({ points }) => points > LIMITS.houseAmounts))
    refuse(LIMITS.houseAmounts, "amounts of cash");
  if (parts.reduce((sum, { steps }) => sum + steps, 0) > mostSteps) refuse(mostSteps, "steps");
}

/** The law of all the guests' net on one throw, in units. */
function lawOfThrow({ cases, draws }: Throw, unit: Cents): Law {
  const sums = cases.map(
    ({ law }) => new Sum({ ...law, values: law.values.map((net) => net / unit) }, draws),
  );
  checkSize(sums, LIMITS.throwSteps);
  const totals = new Map<number, number>();
  for (const [at, sum] of sums.entries()) {
    sum.forEach((net, chance) => {
      totals.set(net, (totals.get(net) ?? 0) + chance * cases[at].chance);
    });
  }
  return lawOf(totals);
}

/** The least value, from 0 up, with at least that chance of not being passed. */
function quantileOf(chances: Float64Array, safety: number): number {
  let value = chances.length - 1;
  // From the top, so that small chances are not lost beside large ones. The margin lets an exact tie count.
  for (let above = 0; value > 0 && above + chances[value] <= 1 - safety + 1e-12; value--)
    above += chances[value];
  return value;
}

function checkSafety(safety: number): number {
  if (safety > 0 && (safety <= HIGHEST_SAFETY || safety === 1)) return safety;
  throw new TridiceError(
    "bad-option",
    `Safety lies above 0% and up to 99.9999%, or is 100%, not ${Number((safety * 100).toPrecision(12))}%.`,
  );
}

/** The cash that a table needs for a night, and what it can expect to take. All bets share each throw. */
export function house(night: Night): HouseOutlook {
  const oneThrow = throwOf(night);
  const rounds = checkCount("Rounds", night.rounds, MAX_THROWS);
  const safety = checkSafety(night.safety ?? DEFAULT_SAFETY);
  const nets = oneThrow.cases.flatMap(({ law }) => law.values);
  const draws = oneThrow.draws * rounds;
  if (nets.some((net) => Math.abs(net) * draws > PURSE_CEILING)) {
    throw new TridiceError(
      "too-large",
      `This night could move more than the limit of ${grouped(toDollars(PURSE_CEILING))}.`,
    );
  }
  const unit = nets.reduce(greatestCommonDivisor, 0) || 1;
  const law = lawOfThrow(oneThrow, unit);
  const end = new Sum(law, rounds);
  // To be certain, the house must cover the worst throw every time.
  const peak = safety < 1 ? new Peak(law, rounds) : undefined;
  const worstNet = nets.reduce((most, net) => Math.max(most, net), 0);
  checkSize(peak ? [end, peak] : [end], LIMITS.steps);

  let losingChance = 0;
  end.forEach((net, chance) => {
    if (net > 0) losingChance += chance;
  });
  const meanNet = oneThrow.cases.reduce((sum, each) => sum + each.chance * meanOf(each.law), 0);
  return {
    float: toDollars(peak ? unit * quantileOf(peak.chances(), safety) : draws * worstNet),
    meanTake: toDollars(0 - meanNet * draws),
    losingChance: Math.min(1, losingChance),
  };
}
