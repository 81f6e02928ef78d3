import type { TableRules } from "../../games/table/rules.js";
import { toCents } from "../../money/cents.js";
import { endingAt } from "../Course.js";
import { refuseEndless } from "../checks.js";
import type { Plan } from "../Plan.js";
import type { PolicyRange } from "../policy.js";
import { placedSize } from "../strategies.js";
import { type Terms, termsOf } from "../terms.js";
import { factorChain } from "./chain/factorChain.js";
import type { Graph } from "./chain/Graph.js";
import { choicesOf, type Option } from "./optimalOptions.js";
import { type Decision, policyRanges } from "./policyRanges.js";

/** Chances closer than this, relative to their size, are a tie. */
const TIE = 1e-13;

/** Chances below this are too near the bottom of a double's range to be told apart. */
const NEGLIGIBLE = 1e-290;

/** A sweep follows the policy one round further, at a small part of the cost of solving for it. */
const MOST_SWEEPS = 100;

/** Policy iteration: find the chance of the goal under a policy, improve on it, and repeat. */
class Search {
  readonly #options: readonly Option[];
  readonly #purses: Float64Array;
  /** The first purse that is not ruin. */
  readonly #lowest: number;
  /** By purse, and as far again past the goal: the chance of reaching it. */
  readonly #value: Float64Array;
  /** By purse: the greatest value at or below it. Exact in the last pass, which changes nothing. */
  readonly #ceiling: Float64Array;
  /** The policy, by purse. */
  readonly #option: Option[];
  readonly #multiple: Int32Array;
  /** What a stake must be worth to be taken, while one purse is searched. */
  #toBeat = 0;

  constructor(terms: Terms<TableRules>) {
    const { options, purses } = choicesOf(terms);
    this.#options = options;
    this.#purses = purses;
    this.#lowest = purses.findIndex((purse) => purse >= toCents(terms.rules.minBet));
    this.#value = new Float64Array(2 * purses.length).fill(1, purses.length);
    this.#ceiling = this.#value.slice();
    this.#option = Array.from(purses, () => options[0]);
    this.#multiple = new Int32Array(purses.length);
    for (let at = this.#lowest; at < purses.length; at++) this.#takeLargest(at, -1);
  }

  /** Ends only when a policy has been solved exactly, and no bet at any purse improves on it. */
  run(): Decision[] {
    for (let solved = false; ; ) {
      if (this.#improve()) {
        solved = !this.#sweep();
        if (solved) this.#solve();
      } else if (solved) {
        break;
      } else {
        this.#solve();
        solved = true;
      }
    }
    return Array.from(this.#purses.subarray(this.#lowest), (purse, offset): Decision => {
      const at = this.#lowest + offset;
      this.#takeLargest(at, this.#current(at) * (1 - TIE) - NEGLIGIBLE);
      const { spot, staking } = this.#option[at];
      return { purse, spot, staking, multiple: this.#multiple[at] };
    });
  }

  #worth(at: number, { chances, moves }: Option, multiple: number): number {
    const row = multiple * chances.length;
    let worth = 0;
    for (let outcome = 0; outcome < chances.length; outcome++) {
      worth += chances[outcome] * this.#value[at + moves[row + outcome]];
    }
    return worth;
  }

  #current(at: number): number {
    return this.#worth(at, this.#option[at], this.#multiple[at]);
  }

  /** No multiple from `low` to `high` is worth more than winning as the highest and losing as the lowest. */
  #bound(at: number, { chances, moves }: Option, low: number, high: number): number {
    let bound = 0;
    for (let outcome = 0; outcome < chances.length; outcome++) {
      const move = Math.max(moves[low * chances.length + outcome], moves[high * chances.length + outcome]);
      bound += chances[outcome] * this.#ceiling[at + move];
    }
    return bound;
  }

  /** The largest multiple from `low` to `high` that is worth more than `#toBeat`, or 0. */
  #largestBeating(at: number, option: Option, low: number, high: number): number {
    if (high - low < 3) {
      for (let multiple = high; multiple >= low; multiple--) {
        if (this.#worth(at, option, multiple) > this.#toBeat) return multiple;
      }
      return 0;
    }
    if (this.#bound(at, option, low, high) <= this.#toBeat) return 0;
    const middle = (low + high) >> 1;
    return (
      this.#largestBeating(at, option, middle + 1, high) || this.#largestBeating(at, option, low, middle)
    );
  }

  #most(at: number, { staking }: Option): number {
    return placedSize(staking, Infinity, this.#purses[at]);
  }

  /** Takes the largest stake that is worth more than `enough`, on the first spot that has it. */
  #takeLargest(at: number, enough: number): void {
    this.#toBeat = enough;
    this.#multiple[at] = 0;
    for (const option of this.#options) {
      const least = Math.max(option.least, this.#multiple[at] + 1);
      const multiple = this.#largestBeating(at, option, least, this.#most(at, option));
      if (multiple > 0) [this.#option[at], this.#multiple[at]] = [option, multiple];
    }
    if (this.#multiple[at] === 0) refuseEndless();
  }

  /** Gives each purse its best bet by the values as they stand, and says whether any changed. */
  #improve(): boolean {
    let improved = false;
    for (let at = this.#lowest; at < this.#purses.length; at++) {
      this.#ceiling[at] = Math.max(this.#ceiling[at - 1], this.#value[at]);
    }
    for (let at = this.#purses.length - 1; at >= this.#lowest; at--) {
      for (const option of this.#options) {
        for (let most = this.#most(at, option); most > 0; most--) {
          this.#toBeat = this.#current(at) * (1 + TIE) + NEGLIGIBLE;
          most = this.#largestBeating(at, option, option.least, most);
          if (most === 0) break;
          this.#option[at] = option;
          this.#multiple[at] = most;
          improved = true;
        }
      }
      // The purses below use a better value at once, which saves many passes.
      this.#value[at] = this.#current(at);
      this.#ceiling[at] = Math.max(this.#ceiling[at], this.#value[at]);
    }
    return improved;
  }

  /** Carries the values towards the policy's own, and says whether they settled, as short games do. */
  #sweep(): boolean {
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      let settled = true;
      for (let at = this.#purses.length - 1; at >= this.#lowest; at--) {
        const value = this.#current(at);
        if (value > this.#value[at] * (1 + TIE) + NEGLIGIBLE) settled = false;
        this.#value[at] = value;
      }
      if (settled) return true;
    }
    return false;
  }

  #solve(): void {
    const purse = this.#purses.subarray(this.#lowest);
    const size = purse.length;
    const firstEdge = new Int32Array(size + 1);
    const totals = this.#value.subarray(this.#lowest, this.#lowest + size).fill(0);
    const [target, chance]: number[][] = [[], []];
    for (let state = 0; state < size; state++) {
      const { chances, moves } = this.#option[this.#lowest + state];
      const row = this.#multiple[this.#lowest + state] * chances.length;
      const merged = new Map<number, number>();
      chances.forEach((likelihood, outcome) => {
        const to = state + moves[row + outcome];
        if (to >= size) totals[state] += likelihood;
        const end = to < 0 || to >= size ? size : to;
        merged.set(end, (merged.get(end) ?? 0) + likelihood);
      });
      target.push(...merged.keys());
      chance.push(...merged.values());
      firstEdge[state + 1] = target.length;
    }
    const graph: Graph = {
      size,
      firstEdge,
      target: Int32Array.from(target),
      chance: Float64Array.from(chance),
      purse,
    };
    factorChain(graph, Infinity).toTotals(totals);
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
