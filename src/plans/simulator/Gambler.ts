import type { Cents } from "../../money/cents.js";
import { type Course, endingAt, PURSE_CEILING, refuseRunaway } from "../Course.js";
import type { Stance } from "../strategies.js";
import { type Dealer, dealt } from "./Dealer.js";
import { BYTE_VALUES } from "./Referee.js";

/** Plays one trial at a time, and leaves its result in `purse` and `rounds`. */
export interface Trier {
  readonly purse: Cents;
  readonly rounds: number;
  playTrial(dealer: Dealer, mostRounds: number): void;
}

// The table has a row for each stance and in it a cell for each outcome and one for a blank.
// A row is known by its first cell.
const CELLS = 1 << 16;
const OPENING_ROW = 0;

// A constant of the module for the same reason as `dealt`. It belongs to whoever played last.
const table = {
  bytes: dealt,
  outcomeOfByte: new Uint8Array(BYTE_VALUES),
  /** By cell: its net, and the row that is intended next. */
  netIn: new Float64Array(CELLS),
  nextRow: new Uint16Array(CELLS),
  /** By row: its stance, which is played as it stands with any purse within `leeway` of `middle`. */
  stanceIn: new Float64Array(CELLS),
  middle: new Float64Array(CELLS),
  leeway: new Float64Array(CELLS),
  isFilled: new Uint8Array(CELLS),
};
let owner: Gambler | undefined;

/**
 * Follows any strategy from a table of its transitions, filled in as stances are met. While the
 * purse allows the stance that is intended, a round is two look-ups and no branch on its outcome.
 */
export class Gambler implements Trier {
  purse: Cents = 0;
  rounds = 0;
  readonly #course: Course;
  readonly #rows = new Map<Stance, number>();
  readonly #width: number;

  constructor(course: Course) {
    this.#course = course;
    this.#width = course.chances.length + 1;
  }

  playTrial(dealer: Dealer, mostRounds: number): void {
    if (owner !== this) {
      owner = this;
      table.outcomeOfByte.set(dealer.outcomeOfByte);
      this.#startAfresh();
    }
    const course = this.#course;
    let row = OPENING_ROW;
    this.purse = course.start;
    this.rounds = 0;
    while (this.rounds < mostRounds) {
      if (Math.abs(this.purse - table.middle[row]) > table.leeway[row]) {
        if (endingAt(course, this.purse) !== "playing") return;
        if (this.purse > PURSE_CEILING) refuseRunaway(course);
        row = this.#filledRow(course.strategy.fit(table.stanceIn[row], this.purse));
      }
      dealer.topUp();
      row = this.#run(dealer, row, mostRounds);
    }
  }

  /** Takes one byte, and more while nothing needs a second look. Gives the row intended next. */
  #run(dealer: Dealer, firstRow: number, mostRounds: number): number {
    // Taken out first: V8 does not always see that an array is constant if the loop looks it up.
    const { bytes, outcomeOfByte, netIn, nextRow, middle, leeway } = table;
    // The mask and each `| 0` change nothing, but tell the compiler the range of a number.
    const blank = dealer.blank | 0;
    const stop = Math.min(dealer.count, dealer.next + mostRounds - this.rounds) | 0;
    let row = firstRow & 0xffff;
    let at = dealer.next | 0;
    let rounds = this.rounds | 0;
    let purse = this.purse;
    do {
      const outcome = outcomeOfByte[bytes[at]];
      at = (at + 1) | 0;
      // A blank nets nothing, keeps the row and is not a round. A branch would often be mispredicted.
      rounds = (rounds + ((outcome - blank) >>> 31)) | 0;
      purse += netIn[row + outcome];
      row = nextRow[row + outcome];
    } while (at < stop && Math.abs(purse - middle[row]) <= leeway[row]);
    this.purse = purse;
    this.rounds = rounds;
    dealer.next = at;
    return row;
  }

  #startAfresh(): void {
    this.#rows.clear();
    this.#rowOf(this.#course.strategy.opening);
  }

  #filledRow(stance: Stance): number {
    const known = this.#rows.get(stance);
    if (known !== undefined && table.isFilled[known] === 1) return known;
    const { strategy, floor, goal } = this.#course;
    // A strategy with too many stances starts the table afresh, so memory stays constant.
    if ((this.#rows.size + this.#width) * this.#width > CELLS) this.#startAfresh();

    const row = this.#rowOf(stance);
    const [least, most] = strategy.holds(stance);
    const [low, high] = [Math.max(least, floor), Math.min(most, goal - 1, PURSE_CEILING)];
    table.middle[row] = (low + high) / 2;
    table.leeway[row] = (high - low) / 2;
    [...strategy.nets(stance), 0].forEach((net, outcome) => {
      table.netIn[row + outcome] = net;
      table.nextRow[row + outcome] = this.#rowOf(strategy.follow(stance, net));
    });
    table.isFilled[row] = 1;
    return row;
  }

  /** A new row holds for no purse, so `#run` stops there until it is filled. */
  #rowOf(stance: Stance): number {
    const known = this.#rows.get(stance);
    if (known !== undefined) return known;
    const row = this.#rows.size * this.#width;
    this.#rows.set(stance, row);
    table.stanceIn[row] = stance;
    table.leeway[row] = -1;
    table.isFilled[row] = 0;
    return row;
  }
}
