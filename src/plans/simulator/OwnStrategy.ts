import { type Cents, toDollars } from "../../money/cents.js";
import { quote } from "../../support/printable.js";
import { type Course, endingAt, PURSE_CEILING, refuseRunaway } from "../Course.js";
import { refusePlan } from "../checks.js";
import type { Staking } from "../staking.js";
import { placedSize } from "../strategies.js";
import { type Dealer, dealt } from "./Dealer.js";
import type { Trier } from "./Gambler.js";

export interface Situation {
  /** The round about to be played. Each trial starts at 1. */
  readonly round: number;
  readonly purse: number;
  /** The multiple really placed in the round before, and its net. */
  readonly last?: { readonly multiple: number; readonly net: number };
}

/** Gives the whole multiple of the base bets to place. It is cut to what the purse and the caps allow. */
export type StrategyFunction = (situation: Situation) => number;

/** Asks the user's function before every round. */
export class OwnStrategy implements Trier {
  purse: Cents = 0;
  rounds = 0;
  readonly #course: Course;
  readonly #staking: Staking;
  readonly #choose: StrategyFunction;
  /** A copy, as the user's function may run a simulation of its own, which deals into the same buffer. */
  readonly #bytes = new Uint8Array(dealt.length);

  constructor(course: Course, staking: Staking, choose: StrategyFunction) {
    this.#course = course;
    this.#staking = staking;
    this.#choose = choose;
  }

  playTrial(dealer: Dealer, mostRounds: number): void {
    let last: Situation["last"];
    this.purse = this.#course.start;
    this.rounds = 0;
    while (this.rounds < mostRounds && endingAt(this.#course, this.purse) === "playing") {
      if (this.purse > PURSE_CEILING) refuseRunaway(this.#course);
      const wanted = this.#choose({ round: ++this.rounds, purse: toDollars(this.purse), last });
      if (!(wanted >= 1 && Math.floor(wanted) === wanted)) {
        refusePlan(`A strategy must give a whole multiple from 1 up, not ${quote(wanted)}.`);
      }
      const size = placedSize(this.#staking, wanted, this.purse);
      const net = this.#staking.nets(size)[this.#nextOutcome(dealer)];
      this.purse += net;
      last = { multiple: this.#staking.multipleOf(size), net: toDollars(net) };
    }
  }

  #nextOutcome(dealer: Dealer): number {
    for (;;) {
      dealer.topUp();
      if (dealer.next === 0) this.#bytes.set(dealt);
      const outcome = dealer.outcomeOfByte[this.#bytes[dealer.next++]];
      if (outcome !== dealer.blank) return outcome;
    }
  }
}
