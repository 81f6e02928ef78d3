import type { Dice } from "../../dice/Dice.js";
import { checkStartingPurse, sumOfDollars, toCents } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { grouped, printable, quote } from "../../support/text.js";
import {
  type Awaiting,
  type Game,
  type GameMove,
  newSeat,
  refuseOutOfTurn,
  type Seat,
  type SeatResult,
  type Settlement,
} from "../Game.js";
import { checkNameIsFree, seatKey } from "../names.js";
import { type PossibleNets, possibleNetsOf } from "../Outcome.js";
import { tableOutcomes } from "./outcomes.js";
import type { TableRules } from "./rules.js";
import { TableGame } from "./TableGame.js";
import { place, type Wager } from "./wagers.js";

const MOST_PLAYERS = 50;

/** Those who have left are remembered too, up to this many seats in all. */
const MOST_SEATS = 1000;

export function checkHeadCount(players: number): void {
  if (players > MOST_PLAYERS)
    throw new TridiceError("too-large", `A table seats at most ${MOST_PLAYERS} players.`);
}

export function totalOf(bets: readonly Wager[]): number {
  return sumOfDollars(bets.map(({ stake }) => stake));
}

/** A table where every seat's bets ride on one throw. Each seat is settled by a `TableGame`, as if alone. */
export class Table implements Game {
  readonly roundName = "round";
  readonly rules: TableRules;
  #seats: readonly Seat[];
  #awaits: "bets" | "throw" | "over" = "bets";
  readonly #netsByBets = new Map<string, PossibleNets>();

  constructor(rules: TableRules, seats: readonly Seat[]) {
    this.rules = rules;
    this.#seats = [];
    for (const seat of seats) this.#add(seat);
  }

  seats(): readonly Seat[] {
    return this.#seats;
  }

  labelOf(seat: number): string {
    return printable(this.#seats[seat].name) || "You";
  }

  /** A seat's own game, with no bets down, which knows that seat's limits. */
  gameOf(seat: number): TableGame {
    return new TableGame({ rules: this.rules, purse: this.#present(seat).purse });
  }

  awaiting(): Awaiting {
    return { type: this.#awaits };
  }

  /** Until the dice are known a late bet, a join or a leave is taken, and opens the betting again. */
  play(move: GameMove): Settlement | undefined {
    if (move.type === "throw" && this.#awaits === "throw") return this.#settle(move.dice);
    if (this.#awaits === "over") refuseOutOfTurn(move, this.awaiting());

    if (move.type === "lay") this.#lay(move.seat, move.bets);
    else if (move.type === "bets") this.#change(0, { bets: this.gameOf(0).checkBets(move.bets) });
    else if (move.type === "join") this.#join(move.name, move.amount);
    else if (move.type === "leave") this.#change(move.seat, { present: false, bets: [] });
    else if (move.type === "close") this.#checkSomeoneHasBet();
    else refuseOutOfTurn(move, this.awaiting());
    this.#awaits = move.type === "close" || move.type === "bets" ? "throw" : "bets";
    return undefined;
  }

  bestMove(): undefined {
    return undefined;
  }

  rewind(seats: readonly Seat[]): void {
    this.#seats = seats;
    this.#awaits = "bets";
  }

  possibleNets(_: Settlement, { bets, stake }: SeatResult): PossibleNets {
    const key = bets.map((bet) => `${bet.spot}=${bet.stake}`).join();
    const nets =
      this.#netsByBets.get(key) ??
      possibleNetsOf(tableOutcomes(this.rules, place(this.rules, bets)), toCents(stake));
    this.#netsByBets.set(key, nets);
    return nets;
  }

  #lay(seat: number, bets: readonly Wager[]): void {
    this.#change(seat, { bets: bets.length === 0 ? [] : this.gameOf(seat).checkBets(bets) });
  }

  #join(name: string, amount: number | undefined): void {
    if (amount !== undefined) checkStartingPurse(amount);
    const seat = this.#seats.findIndex((known) => !known.present && seatKey(known.name) === seatKey(name));
    if (seat < 0) {
      this.#add(newSeat(name, amount ?? this.rules.purse));
      return;
    }
    this.#checkRoom();
    const before = this.#seats[seat];
    const [purse, brought] = [before.purse, before.brought].map((held) => sumOfDollars([held, amount ?? 0]));
    // Refuses a purse past the limit of any purse.
    toCents(purse);
    this.#seats = this.#seats.with(seat, { ...before, present: true, purse, brought });
  }

  #add(seat: Seat): void {
    checkNameIsFree(
      seat.name,
      this.#seats.map(({ name }) => name),
    );
    this.#checkRoom();
    if (this.#seats.length === MOST_SEATS) {
      throw new TridiceError("too-large", `A game has at most ${grouped(MOST_SEATS)} names. Start another.`);
    }
    this.#seats = [...this.#seats, seat];
  }

  #checkRoom(): void {
    checkHeadCount(this.#seats.filter(({ present }) => present).length + 1);
  }

  #checkSomeoneHasBet(): void {
    if (this.#seats.some(({ bets }) => bets.length > 0)) return;
    throw new TridiceError("bad-bet", "No bets are down, so there is nothing to throw for.");
  }

  #settle(dice: Dice): Settlement {
    const results: SeatResult[] = [];
    this.#seats = this.#seats.map((before, seat) => {
      if (before.bets.length === 0) {
        if (before.present) results.push({ seat, stake: 0, net: 0, purse: before.purse, bets: [] });
        return before;
      }
      const game = this.gameOf(seat);
      game.placeBets(before.bets);
      const { bets, net, purse } = game.settle(dice);
      results.push({ seat, stake: totalOf(bets), net, purse, bets });
      return { ...before, purse, bets: [], lastBets: before.bets };
    });
    this.#awaits = results.every(({ seat }) => this.gameOf(seat).isOver()) ? "over" : "bets";
    return { results, throws: [dice] };
  }

  #change(seat: number, changes: Partial<Seat>): void {
    this.#seats = this.#seats.with(seat, { ...this.#present(seat), ...changes });
  }

  #present(seat: number): Seat {
    const found = Number.isInteger(seat) ? this.#seats[seat] : undefined;
    if (found?.present) return found;
    const cause = found ? `${this.labelOf(seat)} has left the table.` : `There is no seat ${quote(seat)}.`;
    throw new TridiceError("bad-option", cause);
  }
}
