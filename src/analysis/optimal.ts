import { type Cents, greatestCommonDivisor, toCents } from "../money/cents.js";
import { endingAt } from "../plan/Course.js";
import { refuseEndless } from "../plan/checks.js";
import type { Plan } from "../plan/Plan.js";
import { type PolicyRange, spotStaking } from "../plan/policy.js";
import type { Staking } from "../plan/staking.js";
import { placedSize } from "../plan/strategies.js";
import { type Terms, termsOf } from "../plan/terms.js";
import type { TableRules } from "../table/rules.js";
import { type Spot, spotsOfBet } from "../table/spots.js";
import { factorChain } from "./chain/factorChain.js";
import { LIMITS, refuseSize } from "./limits.js";
import { type Decision, policyRanges } from "./policyRanges.js";

/** One spot at every multiple of the minimum bet. */
interface Option {
  readonly spot: Spot;
  readonly staking: Staking;
  /** By multiple less 1, then by outcome: the net in cents. */
  readonly nets: Float64Array;
}

/** Chances closer than this, relative to their size, are a tie. */
const TIE = 1e-12;
const WAY_OUT = "Use a nearer goal, a lower maximum bet or a higher minimum.";

/** One spot of each bet, as the others have the same odds, and one of any bets that pay alike. */
function optionsOf({ rules, goal }: Terms<TableRules>): Option[] {
  const distinct = new Map<string, Omit<Option, "nets">>();
  for (const [spot] of rules.bets.map(spotsOfBet)) {
    const staking = spotStaking(rules, spot);
    const most = placedSize(staking, Infinity, goal - 1);
    const nets = staking.nets(most);
    const key = nets.map((net, outcome) => `${net}@${staking.chances[outcome]}`).sort();
    const odds = `${key} ${most} ${JSON.stringify(spot.bet.pays)}`;
    if (nets.some((net) => net !== 0) && !distinct.has(odds)) distinct.set(odds, { spot, staking });
  }
  if (distinct.size === 0) refuseEndless();
  const counts = [...distinct.values()].map(({ staking }) => placedSize(staking, Infinity, goal - 1));
  // Every purse that the minimum bet can reach is a state, so this much is known at once.
  checkSize(goal / toCents(rules.minBet), [...distinct.values()], goal);
  return [...distinct.values()].map(({ spot, staking }, at) => {
    const nets = Array.from({ length: counts[at] }, (_, less) => staking.nets(less + 1));
    return { spot, staking, nets: Float64Array.from(nets.flat()) };
  });
}

function checkSize(purses: number, options: readonly Pick<Option, "staking">[], goal: Cents): void {
  if (purses > LIMITS.optimalPurses)
    refuseSize(LIMITS.optimalPurses, "purses for the optimal strategy", WAY_OUT);
  const steps = options.reduce(
    (sum, { staking }) => sum + purses * placedSize(staking, Infinity, goal / 2) * staking.chances.length,
    0,
  );
  if (steps > LIMITS.optimalSteps)
    refuseSize(LIMITS.optimalSteps, "steps a pass for the optimal strategy", WAY_OUT);
}

/** Policy iteration: solve for the chance of the goal under a policy, improve on it, and repeat. */
class Search {
  readonly #options: readonly Option[];
  /** By option: its nets in units. */
  readonly #moves: readonly Float64Array[];
  /** Every purse from under one unit to just short of the goal. */
  readonly #purses: Float64Array;
  /** The first purse that is not ruin. */
  readonly #lowest: number;
  /** By purse, and last for the goal: the chance of reaching it. */
  readonly #value: Float64Array;
  readonly #option: Int32Array;
  readonly #multiple: Int32Array;

  constructor(terms: Terms<TableRules>) {
    const floor = toCents(terms.rules.minBet);
    this.#options = optionsOf(terms);
    const unit = this.#options.reduce(
      (divisor, { nets }) => nets.reduce(greatestCommonDivisor, divisor),
      floor,
    );
    const odd = terms.start % unit;
    const count = Math.ceil((terms.goal - odd) / unit);
    checkSize(count, this.#options, terms.goal);
    this.#moves = this.#options.map(({ nets }) => nets.map((net) => net / unit));
    this.#purses = Float64Array.from({ length: count }, (_, at) => odd + at * unit);
    this.#lowest = this.#purses.findIndex((purse) => purse >= floor);
    this.#value = new Float64Array(count + 1).fill(1, count);
    this.#option = new Int32Array(count);
    this.#multiple = new Int32Array(count);
  }

  run(): Decision[] {
    while (this.#improve()) this.#evaluate();
    return Array.from(this.#purses.subarray(this.#lowest), (purse, offset): Decision => {
      const at = this.#lowest + offset;
      this.#choose(at, this.#best(at) * (1 - TIE));
      const { spot, staking } = this.#options[this.#option[at]];
      return { purse, spot, staking, multiple: this.#multiple[at] };
    });
  }

  #worth(at: number, option: number, multiple: number): number {
    const { chances } = this.#options[option].staking;
    const moves = this.#moves[option];
    const goal = this.#purses.length;
    const row = (multiple - 1) * chances.length;
    let worth = 0;
    for (let outcome = 0; outcome < chances.length; outcome++) {
      worth += chances[outcome] * this.#value[Math.min(goal, at + moves[row + outcome]) | 0];
    }
    return worth;
  }

  #most(at: number, option: number): number {
    return placedSize(this.#options[option].staking, Infinity, this.#purses[at]);
  }

  #best(at: number): number {
    let best = 0;
    for (let option = 0; option < this.#options.length; option++) {
      for (let multiple = this.#most(at, option); multiple > 0; multiple--) {
        const worth = this.#worth(at, option, multiple);
        if (worth > best) best = worth;
      }
    }
    return best;
  }

  /** Takes the largest stake that is worth `enough`, on the first spot that has it. */
  #choose(at: number, enough: number): void {
    this.#multiple[at] = 0;
    for (let option = 0; option < this.#options.length; option++) {
      for (let multiple = this.#most(at, option); multiple > this.#multiple[at]; multiple--) {
        if (this.#worth(at, option, multiple) >= enough)
          [this.#option[at], this.#multiple[at]] = [option, multiple];
      }
    }
  }

  /** Each better value is used at once by the purses after it, which saves many passes. */
  #improve(): boolean {
    let improved = false;
    for (let at = this.#purses.length - 1; at >= this.#lowest; at--) {
      const best = this.#best(at);
      const now = this.#multiple[at] === 0 ? -1 : this.#worth(at, this.#option[at], this.#multiple[at]);
      if (best > now * (1 + TIE) + 1e-290) {
        this.#choose(at, best);
        improved = true;
      }
      this.#value[at] = best;
    }
    return improved;
  }

  #evaluate(): void {
    const purse = this.#purses.subarray(this.#lowest);
    const size = purse.length;
    const firstEdge = new Int32Array(size + 1);
    const totals = this.#value.subarray(this.#lowest, this.#lowest + size).fill(0);
    const [target, chance]: number[][] = [[], []];
    for (let state = 0; state < size; state++) {
      const option = this.#option[this.#lowest + state];
      const { chances } = this.#options[option].staking;
      const row = (this.#multiple[this.#lowest + state] - 1) * chances.length;
      const merged = new Map<number, number>();
      chances.forEach((likelihood, outcome) => {
        const to = state + this.#moves[option][row + outcome];
        if (to >= size) totals[state] += likelihood;
        const end = to < 0 || to >= size ? size : to;
        merged.set(end, (merged.get(end) ?? 0) + likelihood);
      });
      target.push(...merged.keys());
      chance.push(...merged.values());
      firstEdge[state + 1] = target.length;
    }
    factorChain({
      size,
      firstEdge,
      target: Int32Array.from(target),
      chance: Float64Array.from(chance),
      purse,
    }).toTotals(totals);
  }
}

/** For a plan with the `optimal` strategy: the bet at each purse that makes the goal likeliest. */
export function policyOf(plan: Plan): PolicyRange[] | undefined {
  if (plan.strategy !== "optimal") return undefined;
  const terms = termsOf(plan) as Terms<TableRules>;
  if (endingAt({ goal: terms.goal, floor: toCents(terms.rules.minBet) }, terms.start) !== "playing")
    return [];
  return policyRanges(new Search(terms).run(), terms.goal);
}
