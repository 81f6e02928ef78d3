import type { Cents } from "../../../money/cents.js";
import type { Stance } from "../../strategies.js";
import { withRoom } from "./Graph.js";

/** Numbers states in the order they are met. A hash table on typed arrays, as a `Map` is ten times slower. */
export class StateIndex {
  size = 0;
  purse: Float64Array = new Float64Array(256);
  stance: Float64Array = new Float64Array(256);
  /** Each holds a state's number plus 1, and 0 for none. */
  #firstInBucket = new Int32Array(256);
  #nextInBucket = new Int32Array(256);
  readonly #unit: Cents;

  /** Purses one `unit` apart get neighbouring buckets, which keeps a walk along them in the cache. */
  constructor(unit: Cents) {
    this.#unit = unit;
  }

  numberOf(purse: Cents, stance: Stance): number {
    let link = this.#firstInBucket[this.#bucketOf(purse, stance)];
    for (; link !== 0; link = this.#nextInBucket[link - 1]) {
      if (this.purse[link - 1] === purse && this.stance[link - 1] === stance) return link - 1;
    }
    if (this.size === this.#firstInBucket.length) this.#grow();
    this.purse[this.size] = purse;
    this.stance[this.size] = stance;
    this.#link(this.size);
    return this.size++;
  }

  #bucketOf(purse: Cents, stance: Stance): number {
    const units = (purse / this.#unit) | 0;
    const scatter = Math.imul((stance | 0) ^ Math.imul(units >> 6, 0x85ebca6b), 0x9e3779b1) >>> 8;
    return (units + scatter) & (this.#firstInBucket.length - 1);
  }

  #link(state: number): void {
    const bucket = this.#bucketOf(this.purse[state], this.stance[state]);
    this.#nextInBucket[state] = this.#firstInBucket[bucket];
    this.#firstInBucket[bucket] = state + 1;
  }

  #grow(): void {
    this.purse = withRoom(this.purse, 2 * this.size);
    this.stance = withRoom(this.stance, 2 * this.size);
    this.#firstInBucket = new Int32Array(this.purse.length);
    this.#nextInBucket = new Int32Array(this.purse.length);
    for (let state = 0; state < this.size; state++) this.#link(state);
  }
}
