import { turnChances } from "../games/duel/chances.js";
import { type DuelRules, largestStake, MIN_STAKE, startingPurses } from "../games/duel/rules.js";
import { netsOf, outcomesOf } from "../games/table/outcomes.js";
import { netPerDollar } from "../games/table/payouts.js";
import { capOn, type TableRules } from "../games/table/rules.js";
import { type Placed, totalStake } from "../games/table/wagers.js";
import { type Cents, toCents, toDollars } from "../money/cents.js";

/**
 * How a game turns a multiple of the base bets into money at risk. A *size* is what is really
 * placed: at a table the multiple itself, in the duel the stake in dollars.
 */
export interface Staking {
  /** By outcome of a round. */
  readonly chances: readonly number[];
  /** At a table: the outcome of each of the 216 rolls. */
  readonly outcomeOfRoll?: Uint8Array;
  /** A smaller purse is ruin. */
  readonly floor: Cents;
  /** The size for a multiple, cut to every `maxBet`. */
  sizeOf(multiple: number): number;
  multipleOf(size: number): number;
  /** The largest size that the purses allow. */
  largest(purse: Cents): number;
  /** The least and the most that the purse can be and still allow a size. */
  allowing(size: number): [Cents, Cents];
  /** By outcome. */
  nets(size: number): Cents[];
  /** The size for the least multiple whose smallest win is at least `needed`, cut to `most`. */
  sizeToWin(needed: Cents, most: number): number;
}

/** A duel's outcomes, in the order of `chances`. */
export const VERDICTS = ["human", undefined, "computer"] as const;

export function duelStaking(rules: DuelRules, base: number): Staking {
  const { win, tie, lose } = turnChances(rules);
  const { human, computer } = startingPurses(rules);
  const total = toCents(human + computer);
  return {
    chances: [win, tie, lose],
    floor: toCents(MIN_STAKE),
    sizeOf: (multiple) => Math.min(multiple * base, largestStake(rules, Infinity, Infinity)),
    multipleOf: (stake) => Math.ceil(stake / base),
    largest: (purse) => largestStake(rules, toDollars(purse), toDollars(total - purse)),
    allowing: (stake) => [toCents(stake), total - toCents(stake)],
    nets: (stake) => [toCents(stake), 0, -toCents(stake)],
    sizeToWin: (needed, most) => Math.min(Math.ceil(needed / toCents(base)) * base, most),
  };
}

export function tableStaking(rules: TableRules, placed: readonly Placed[]): Staking {
  const outcomes = outcomesOf(placed.map(({ spot }) => spot));
  const base = totalStake(placed);
  const caps = placed.map(({ spot, stake }) => {
    const cap = capOn(rules, spot.bet);
    return cap === Infinity ? cap : Math.floor(toCents(cap) / stake);
  });
  const mostMultiple = Math.min(...caps);
  const nets = (multiple: number): Cents[] => netsOf(outcomes, placed, multiple);

  // Before rounding, each outcome's net grows in step with the multiple.
  const rates = outcomes.payouts.map((paid) =>
    placed.reduce((rate, { stake }, at) => rate + stake * netPerDollar(paid[at]), 0),
  );
  const wins = [...rates.keys()].filter((outcome) => rates[outcome] > base * 1e-12);
  const leastRate = Math.min(...wins.map((outcome) => rates[outcome]));
  // Rounding costs under a cent a spot, so only a win that is near what is needed has to be worked out.
  const reaches = (multiple: number, needed: Cents): boolean =>
    wins.every(
      (outcome) =>
        rates[outcome] * multiple >= needed + placed.length ||
        netsOf({ ...outcomes, payouts: [outcomes.payouts[outcome]] }, placed, multiple)[0] >= needed,
    );
  const sizeToWin = (needed: Cents, most: number): number => {
    let multiple = Math.max(1, Math.floor(needed / leastRate));
    while (multiple < most && !reaches(multiple, needed)) multiple++;
    return Math.min(multiple, most);
  };

  return {
    chances: outcomes.chances,
    outcomeOfRoll: outcomes.ofRoll,
    floor: base,
    sizeOf: (multiple) => Math.min(multiple, mostMultiple),
    multipleOf: (multiple) => multiple,
    largest: (purse) => Math.floor(purse / base),
    allowing: (multiple) => [multiple * base, Infinity],
    nets,
    sizeToWin,
  };
}
