import type { Chain } from "./buildChain.js";

/** Smaller chances are dropped, as arithmetic near the bottom of a double's range is very slow. */
const NEGLIGIBLE = 1e-280;

/** What a round costs apart from its transitions, in steps. */
const STEPS_PER_ROUND = 20;

/** The chance of each state, carried forward a round at a time. */
export class RoundByRound {
  round = 0;
  /** The chance that the plan has reached neither its goal nor ruin. */
  playing = 1;
  /** The expected number of rounds played so far. */
  meanRounds = 0;
  readonly #chain: Chain;
  /** By state: the chance that the plan goes on after one more round. */
  readonly #goesOn: Float64Array;
  // The two swap each round. Past the states, each holds the ends reached in its own rounds.
  #now: Float64Array;
  #next: Float64Array;

  constructor(chain: Chain) {
    const { size, firstEdge, target, chance, endPurse } = chain;
    this.#chain = chain;
    this.#now = new Float64Array(size + endPurse.length);
    this.#next = new Float64Array(size + endPurse.length);
    this.#now[0] = 1;
    this.#goesOn = new Float64Array(size);
    for (let state = 0; state < size; state++) {
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        if (target[edge] < size) this.#goesOn[state] += chance[edge];
      }
    }
  }

  /** The most rounds that can be followed in so many steps. */
  static roundsWithin({ firstEdge, reached, size }: Chain, steps: number): number {
    let left = steps;
    for (const [round, states] of reached.entries()) {
      left -= firstEdge[states] + STEPS_PER_ROUND;
      if (left < 0) return round;
    }
    return reached.length + Math.floor(left / (firstEdge[size] + STEPS_PER_ROUND));
  }

  advance(): void {
    const { firstEdge, target, chance, reached } = this.#chain;
    const now = this.#now;
    const next = this.#next;
    const goesOn = this.#goesOn;
    const states = reached[Math.min(this.round, reached.length - 1)];
    let playing = 0;
    for (let state = 0; state < states; state++) {
      const here = now[state];
      now[state] = 0;
      if (here < NEGLIGIBLE) continue;
      playing += here * goesOn[state];
      for (let edge = firstEdge[state], last = firstEdge[state + 1]; edge < last; edge++) {
        next[target[edge]] += here * chance[edge];
      }
    }
    this.#now = next;
    this.#next = now;
    this.meanRounds += this.playing;
    this.playing = playing;
    this.round++;
  }

  /** The chance of each state, then of each end. */
  chances(): Float64Array {
    return this.#now.map((chance, at) => chance + this.#next[at]);
  }
}
