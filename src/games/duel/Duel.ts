import { sumOfDollars, toCents } from "../../money/cents.js";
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
import { type Outcome, type PossibleNets, possibleNetsOf } from "../Outcome.js";
import type { DiceGame, TurnResult } from "./DiceGame.js";
import { duelOutcomes } from "./outcomes.js";
import { type DuelRules, SIDES } from "./rules.js";

function settlementOf(turn: TurnResult): Settlement {
  const { stake, net, purse, computerPurse, human, computer } = turn;
  return {
    results: [
      { seat: 0, stake, net, purse, bets: [] },
      // Not `-net`, which is -0 in a cancelled turn.
      { seat: 1, stake, net: 0 - net, purse: computerPurse, bets: [] },
    ],
    throws: [...human, ...computer].map(({ dice }) => dice),
    turn,
  };
}

/** A `DiceGame` as a game with two seats. The first is its `human` and the second its `computer`. */
export class Duel implements Game {
  readonly roundName = "turn";
  readonly rules: DuelRules;
  readonly diceGame: DiceGame;
  readonly #firstSeats: readonly Seat[];
  #outcomes: readonly Outcome[] | undefined;

  constructor(diceGame: DiceGame) {
    this.diceGame = diceGame;
    this.rules = diceGame.rules;
    this.#firstSeats = SIDES.map((side) => diceGame.getPlayer(side)).map((player) =>
      newSeat(player.getName(), player.getBalance()),
    );
  }

  seats(): readonly Seat[] {
    return SIDES.map((side, seat) => ({
      ...this.#firstSeats[seat],
      purse: this.diceGame.getPlayer(side).getBalance(),
    }));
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
    const awaiting = this.awaiting();
    if (move.type === "stake" && awaiting.type === "stake") {
      this.diceGame.beginTurn(move.stake);
      return undefined;
    }
    const isEvent = move.type === "toss" || move.type === "throw" || move.type === "choice";
    if (!isEvent || move.type !== awaiting.type) return refuseOutOfTurn(move, awaiting);
    const turn = this.diceGame.step(move);
    return turn && settlementOf(turn);
  }

  bestMove(): GameMove | undefined {
    if (this.diceGame.awaiting()?.type !== "choice") return undefined;
    return { type: "choice", choice: this.diceGame.bestChoice() };
  }

  rewind(seats: readonly Seat[]): void {
    this.diceGame.setUp();
    for (const [seat, side] of SIDES.entries()) this.diceGame.getPlayer(side).reset(seats[seat].purse);
  }

  possibleNets({ results }: Settlement, { seat, stake }: SeatResult): PossibleNets {
    this.#outcomes ??= duelOutcomes(this.rules);
    const [own, opponent] = results.map(({ purse, net }) => toCents(sumOfDollars([purse, -net])));
    const { nets, chances } = possibleNetsOf(this.#outcomes, toCents(stake), { own, opponent });
    return { nets: seat === 0 ? nets : nets.map((net) => 0 - net), chances };
  }
}
