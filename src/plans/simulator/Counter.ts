const SLOT_BITS = 12;

/**
 * Gathers equal values and passes each on with its count. Most trials end on a few values, and
 * entering every one in a tally would take longer than a short trial does.
 */
export class Counter {
  readonly #values = new Float64Array(1 << SLOT_BITS);
  readonly #times = new Int32Array(1 << SLOT_BITS);
  readonly #enter: (value: number, times: number) => void;

  constructor(enter: (value: number, times: number) => void) {
    this.#enter = enter;
  }

  add(value: number): void {
    const slot = Math.imul(value, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.#values[slot] !== value) {
      this.#empty(slot);
      this.#values[slot] = value;
    }
    this.#times[slot]++;
  }

  flush(): void {
    for (let slot = 0; slot < this.#times.length; slot++) this.#empty(slot);
  }

  #empty(slot: number): void {
    if (this.#times[slot] > 0) this.#enter(this.#values[slot], this.#times[slot]);
    this.#times[slot] = 0;
  }
}
