import { sumOfDollars, toCents } from "../../money/cents.js";
import {
  type Awaiting,
  type Game,
  type GameMove,
  type GameState,
  NO_BETS,
  newSeat,
  type RoundMove,
  refuseOutOfTurn,
  type SeatResult,
  type SeatState,
  type Settlement,
} from "../Game.js";
import { renamed } from "../GroupGame.js";
import { type Outcome, type PossibleNets, possibleNetsOf } from "../Outcome.js";
import type { DiceGame, TurnResult } from "./DiceGame.js";
import { duelOutcomes } from "./outcomes.js";
import { type DuelRules, SIDES } from "./rules.js";

function settlementOf(turn: TurnResult): Settlement {
  const { stake, net, purse, computerPurse, human, computer } = turn;
  return {
    results: [
      { seat: 0, stake, net, purse, bets: NO_BETS },
      // Not `-net`, which is -0 in a cancelled turn.
      { seat: 1, stake, net: 0 - net, purse: computerPurse, bets: NO_BETS },
    ],
    throws: [...human, ...computer].map(({ dice }) => dice),
    turn,
  };
}

interface DuelState extends GameState {
  /** The moves of the turn that is open, from its stake on. */
  readonly turnMoves: readonly GameMove[];
}

/**
 * Makes a `DiceGame` fit the `Game` interface that sessions use.
 * Seat 0 is its `human` side and seat 1 its `computer` side, even when both are people.
 */
export class Duel implements Game {
  readonly roundName = "turn";
  readonly rules: DuelRules;
  readonly diceGame: DiceGame;
  #now: DuelState;
  #outcomes: readonly Outcome[] | undefined;

  constructor(diceGame: DiceGame) {
    this.diceGame = diceGame;
    this.rules = diceGame.rules;
    const players = SIDES.map((side) => diceGame.getPlayer(side));
    const seats = players.map((player) => newSeat(player.getName(), player.getBalance()));
    this.#now = { seats, banker: undefined, turnMoves: [] };
  }

  seats(): readonly SeatState[] {
    return this.#now.seats;
  }

  banker(): undefined {
    return undefined;
  }

  labelOf(seat: number): string {
    return this.diceGame.getLabel(SIDES[seat]);
  }

  awaiting(): Awaiting {
    const awaited = this.diceGame.awaiting();
    if (!awaited) return { type: this.diceGame.isOver() ? "over" : "stake" };
    if (awaited.type === "toss") return awaited;
    const { type, side, throwsLeft, toBeat } = awaited;
    const throwsMade = this.diceGame.getOpenTurn()?.[side].length;
    const held = awaited.type === "choice" ? awaited.held : undefined;
    return { type, seat: SIDES.indexOf(side), throwsMade, throwsLeft, held, toBeat };
  }

  play(move: GameMove): Settlement | undefined {
    const { seats, turnMoves } = this.#now;
    if (move.type === "rename") {
      this.restore({ ...this.#now, seats: renamed(seats, move.seat, move.name) });
      return undefined;
    }
    const turn = this.#playInTurn(move);
    if (!turn) {
      this.#now = { ...this.#now, turnMoves: [...turnMoves, move] };
      return undefined;
    }
    const settlement = settlementOf(turn);
    const after = settlement.results.map(({ seat, purse, stake }) => ({
      ...seats[seat],
      purse,
      lastStake: stake,
      rounds: seats[seat].rounds + 1,
    }));
    this.#now = { seats: after, banker: undefined, turnMoves: [] };
    return settlement;
  }

  bestMove(): RoundMove | undefined {
    if (this.diceGame.awaiting()?.type !== "choice") return undefined;
    return { type: "choice", choice: this.diceGame.bestChoice() };
  }

  state(): DuelState {
    return this.#now;
  }

  restore(state: DuelState): void {
    this.diceGame.setUp();
    for (const [seat, { name, purse }] of state.seats.entries()) {
      const player = this.diceGame.getPlayer(SIDES[seat]);
      player.setName(name);
      player.reset(purse);
    }
    for (const move of state.turnMoves) this.#playInTurn(move);
    this.#now = state;
  }

  possibleNets({ results }: Settlement, { seat, stake }: SeatResult): PossibleNets {
    this.#outcomes ??= duelOutcomes(this.rules);
    // The purses before the turn, as seat 0 sees them. Seat 1's nets are the negatives of seat 0's.
    const [own, opponent] = results.map(({ purse, net }) => toCents(sumOfDollars([purse, -net])));
    const { nets, chances } = possibleNetsOf(this.#outcomes, toCents(stake), { own, opponent });
    return { nets: seat === 0 ? nets : nets.map((net) => 0 - net), chances };
  }

  #playInTurn(move: GameMove): TurnResult | undefined {
    const awaiting = this.awaiting();
    if (move.type === "stake" && awaiting.type === "stake") {
      this.diceGame.beginTurn(move.stake);
      return undefined;
    }
    const isEvent = move.type === "toss" || move.type === "throw" || move.type === "choice";
    return isEvent && move.type === awaiting.type
      ? this.diceGame.step(move)
      : refuseOutOfTurn(move, awaiting);
  }
}
