import { type Cents, greatestCommonDivisor } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { grouped } from "../../support/text.js";
import { distributionOf } from "./Distribution.js";
import { RunningMaximum } from "./RunningMaximum.js";
import { SumOfDraws } from "./SumOfDraws.js";
import { meanPerGuest, type Throw, varianceOf } from "./Throw.js";

/** The amounts of cash that are told apart in a night. */
const MOST_AMOUNTS = 4_194_304;

/** A step is one multiplication and addition. */
const MOST_STEPS = 3_000_000_000;

/** Spent on what the guests net in one throw, which must be known to size the rest of the night. */
const MOST_THROW_STEPS = 100_000_000;

/** A night that has to be rounded anyway is rounded until it takes this share of those steps. */
const SHARE_IF_ROUNDED = 1 / 3;

/**
 * What rounding may add to the guests' mean net for a night, as a share of that mean or of its standard
 * deviation, whichever is larger. The float is then too high by about the same share at most.
 */
const MOST_ROUNDING = 0.1;

const UNITS_TRIED = 256;

/** The guests' net over a night, in units of some cents. It is sized, but not yet worked out. */
export interface NightSums {
  readonly unit: Cents;
  /** Whether nets were rounded up to the unit. */
  readonly isRounded: boolean;
  readonly atTheEnd: SumOfDraws;
  readonly atItsHighest: RunningMaximum | undefined;
}

/** The limit that some work passes, in words. */
function limitPassed(parts: readonly (SumOfDraws | RunningMaximum)[], mostSteps: number): string | undefined {
  if (parts.some(({ points }) => points > MOST_AMOUNTS)) return `${grouped(MOST_AMOUNTS)} amounts of cash`;
  const steps = parts.reduce((sum, part) => sum + part.steps, 0);
  return steps > mostSteps ? `${grouped(mostSteps)} steps` : undefined;
}

/** Of the units from `least` up to twice that, the one for which rounding up adds least to a guest's net. */
function closestUnit(oneThrow: Throw, least: Cents): { unit: Cents; added: number } {
  const count = Math.min(least, UNITS_TRIED);
  return Array.from({ length: count }, (_, at) => {
    const unit = least + Math.floor((at * least) / count);
    return { unit, added: meanPerGuest(oneThrow, (net) => Math.ceil(net / unit) * unit - net) };
  }).reduce((best, other) => (other.added < best.added ? other : best));
}

/**
 * Counts in the largest unit that divides every net. Odd cents can make that too fine to follow, and then
 * nets are rounded up to a coarser one. That can only make a night look worse for the house.
 */
export function nightSums(oneThrow: Throw, rounds: number, withHighest: boolean): NightSums {
  const { outcomes, guests } = oneThrow;
  const exactUnit = outcomes.flatMap(({ net }) => net.values).reduce(greatestCommonDivisor, 0) || 1;

  /** The sums, or else the limit that they pass. */
  const inUnitsOf = (unit: Cents, share: number): NightSums | string => {
    const byOutcome = outcomes.map(({ net: { values, chances } }) => {
      const rounded = distributionOf(values.map((net, at) => [Math.ceil(net / unit), chances[at]]));
      return new SumOfDraws(rounded, guests);
    });
    const passed = limitPassed(byOutcome, share * MOST_THROW_STEPS);
    if (passed) return passed;
    const totals = new Map<number, number>();
    for (const [at, sum] of byOutcome.entries())
      sum.forEach(
        (net, chance) => void totals.set(net, (totals.get(net) ?? 0) + chance * outcomes[at].chance),
      );
    const throwNet = distributionOf(totals);
    const atTheEnd = new SumOfDraws(throwNet, rounds);
    const atItsHighest = withHighest ? new RunningMaximum(throwNet, rounds) : undefined;
    const sums = { unit, isRounded: unit !== exactUnit, atTheEnd, atItsHighest };
    return limitPassed(atItsHighest ? [atTheEnd, atItsHighest] : [atTheEnd], share * MOST_STEPS) ?? sums;
  };

  const exact = inUnitsOf(exactUnit, 1);
  if (typeof exact !== "string") return exact;
  const mean = guests * rounds * meanPerGuest(oneThrow, (net) => net);
  const scale = Math.max(Math.abs(mean), Math.sqrt(rounds * varianceOf(oneThrow)));
  for (let least = 2 * exactUnit; least < scale; least *= 2) {
    const { unit, added } = closestUnit(oneThrow, least);
    if (added * guests * rounds > MOST_ROUNDING * scale) continue;
    const rounded = inUnitsOf(unit, SHARE_IF_ROUNDED);
    if (typeof rounded !== "string") return rounded;
  }
  throw new TridiceError(
    "too-large",
    `This night is too large to compute: it passes the limit of ${exact}. Use fewer throws or guests, or rounder stakes.`,
  );
}
