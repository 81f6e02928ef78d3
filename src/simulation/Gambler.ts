import type { Cents } from "../money/cents.js";
import { type Course, endingAt, PURSE_CEILING, refuseRunaway } from "../plan/Course.js";
import type { Stance } from "../plan/strategies.js";
import type { Dealer } from "./Dealer.js";

/** Plays one trial at a time, and leaves its result in `purse` and `rounds`. */
export interface Trier {
  readonly purse: Cents;
  readonly rounds: number;
  playTrial(dealer: Dealer, mostRounds: number): void;
}

// A row of the table: the purses for which its stance holds, the stance, then a cell for each outcome.
const LOW = 0;
const HIGH = 1;
const STANCE = 2;
const OUTCOMES = 3;
const CELLS = 1 << 18;

/**
 * Follows any strategy from a table of its transitions, filled in as stances are met. While the
 * purse allows the stance that is intended, a round is two look-ups and no branch on its outcome.
 */
export class Gambler implements Trier {
  purse: Cents = 0;
  rounds = 0;
  readonly #course: Course;
  /** An outcome's cell holds its net here, and the row that is intended next in `#nextRow`. */
  readonly #cell = new Float64Array(CELLS);
  readonly #nextRow = new Int32Array(CELLS);
  readonly #isFilled = new Uint8Array(CELLS);
  readonly #rows = new Map<Stance, number>();
  readonly #width: number;

  constructor(course: Course) {
    this.#course = course;
    this.#width = OUTCOMES + course.chances.length;
  }

  playTrial(dealer: Dealer, mostRounds: number): void {
    const course = this.#course;
    let intended = course.strategy.opening;
    this.purse = course.start;
    this.rounds = 0;
    while (this.rounds < mostRounds && endingAt(course, this.purse) === "playing") {
      if (this.purse > PURSE_CEILING) refuseRunaway(course);
      dealer.topUp();
      const row = this.#filledRow(course.strategy.fit(intended, this.purse));
      intended = this.#run(dealer, row, Math.min(dealer.count, dealer.next + mostRounds - this.rounds));
    }
  }

  /** Plays one round, and more while nothing needs a second look. Gives the stance intended next. */
  #run(dealer: Dealer, firstRow: number, stop: number): Stance {
    const cell = this.#cell;
    const nextRow = this.#nextRow;
    const { outcomes } = dealer;
    let row = firstRow;
    let purse = this.purse;
    let at = dealer.next;
    do {
      const outcome = (row + OUTCOMES + outcomes[at++]) | 0;
      purse += cell[outcome];
      row = nextRow[outcome];
    } while (at < stop && purse >= cell[row + LOW] && purse <= cell[(row + HIGH) | 0]);
    this.purse = purse;
    this.rounds += at - dealer.next;
    dealer.next = at;
    return cell[row + STANCE];
  }

  #filledRow(stance: Stance): number {
    const known = this.#rows.get(stance);
    if (known !== undefined && this.#isFilled[known] === 1) return known;
    // A strategy with too many stances starts the table afresh, so memory stays constant.
    if ((this.#rows.size + this.#width) * this.#width > CELLS) this.#rows.clear();

    const { strategy, floor, goal } = this.#course;
    const row = this.#rowOf(stance);
    const [low, high] = strategy.holds(stance);
    this.#cell[row + LOW] = Math.max(low, floor);
    this.#cell[row + HIGH] = Math.min(high, goal - 1, PURSE_CEILING);
    strategy.nets(stance).forEach((net, outcome) => {
      this.#cell[row + OUTCOMES + outcome] = net;
      this.#nextRow[row + OUTCOMES + outcome] = this.#rowOf(strategy.follow(stance, net));
    });
    this.#isFilled[row] = 1;
    return row;
  }

  /** A new row holds for no purse, so `#run` stops there until it is filled. */
  #rowOf(stance: Stance): number {
    const known = this.#rows.get(stance);
    if (known !== undefined) return known;
    const row = this.#rows.size * this.#width;
    this.#rows.set(stance, row);
    this.#cell[row + LOW] = Infinity;
    this.#cell[row + STANCE] = stance;
    this.#isFilled[row] = 0;
    return row;
  }
}
