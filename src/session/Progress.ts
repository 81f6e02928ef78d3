import type { Awaiting, Game, GameMove, Seat, Settlement } from "../games/Game.js";
import { TridiceError } from "../support/errors.js";
import { type DiceSetting, DiceSupply } from "./DiceSupply.js";

/** A game's own moves, and taking back a mistyped throw. */
export type Move = GameMove | { readonly type: "undo" };

export interface Round extends Settlement {
  /** Counts from 1. */
  readonly round: number;
}

/** A move that was played, with what came of it. */
export interface Step {
  readonly move: Move;
  /** What the game was waiting for, which says whose move it was. */
  readonly awaited: Awaiting;
  /** The round that the move settled. */
  readonly round?: Round;
  /** After `undo`: the throw that was taken back, and the steps after it, which are dropped. */
  readonly undone?: readonly Step[];
  /** The seats as the move found them. */
  readonly seats: readonly Seat[];
}

/** All that is needed to go back to just before a throw that was typed. */
interface TypedThrow {
  readonly roundsBefore: number;
  /** The steps of its round. The throw is the one at `position`. */
  readonly steps: readonly Step[];
  readonly position: number;
  readonly fromThen: Step[];
}

const COMPUTER_SEAT = 1;

/** A game as far as it has got: who plays it, its dice and its rounds. Live play and loading both run on it. */
export class Progress {
  readonly game: Game;
  /** Whether it is for several people. If not, a second seat is the computer's. */
  readonly together: boolean;
  readonly rounds: Round[] = [];
  #dice: DiceSupply;
  #openSteps: Step[] = [];
  #lastTyped: TypedThrow | undefined;
  #lastStep: Step | undefined;

  constructor(game: Game, together: boolean, dice: DiceSetting) {
    this.game = game;
    this.together = together;
    this.#dice = new DiceSupply(dice);
  }

  awaiting(): Awaiting {
    const awaiting = this.game.awaiting();
    // Two people name the stake in turns.
    return awaiting.type === "stake"
      ? { ...awaiting, seat: this.together ? this.rounds.length % 2 : 0 }
      : awaiting;
  }

  isComputer(seat: number | undefined): boolean {
    return !this.together && seat === COMPUTER_SEAT;
  }

  get lastStep(): Step | undefined {
    return this.#lastStep;
  }

  /** The steps of the round that is not yet settled. */
  openSteps(): readonly Step[] {
    return this.#openSteps;
  }

  dice(): DiceSetting {
    return this.#dice.setting();
  }

  changeDice(dice: DiceSetting): void {
    this.#dice = new DiceSupply(dice);
  }

  hasRealDice(): boolean {
    return this.dice().source === "ask";
  }

  /** Whether the game needs dice, and the given faces cannot supply them. */
  isOutOfDice(): boolean {
    const { type } = this.game.awaiting();
    return (type === "toss" || type === "throw") && !this.hasRealDice() && !this.#dice.canDraw(type);
  }

  canUndo(): boolean {
    return this.hasRealDice() && this.#lastTyped !== undefined;
  }

  /** The next move if no person has to make it: dice that the program throws, or the computer's choice. */
  automaticMove(): Move | undefined {
    const { type, seat } = this.game.awaiting();
    if (type === "toss" || type === "throw")
      return this.#dice.canDraw(type) ? this.#dice.draw(type, this.game.rules.weights) : undefined;
    return this.isComputer(seat) ? this.game.bestMove() : undefined;
  }

  /** Plays one move, or refuses it and changes nothing. */
  take(move: Move): Step {
    const before = { move, awaited: this.awaiting(), seats: this.game.seats() };
    this.#lastStep = move.type === "undo" ? { ...before, undone: this.#undo() } : this.#play(move, before);
    return this.#lastStep;
  }

  #play(move: GameMove, { awaited, seats }: Step): Step {
    if (!this.together && (move.type === "join" || move.type === "leave")) {
      throw new TridiceError(
        "out-of-turn",
        "This game is for one person. Start one with players to seat more.",
      );
    }

    const roundsBefore = this.rounds.length;
    const settlement = this.game.play(move);
    const step: Step = {
      move,
      awaited,
      seats,
      round: settlement && { round: roundsBefore + 1, ...settlement },
    };
    this.#dice.count(move);
    if (move.type === "toss" || move.type === "throw") {
      const steps = this.#openSteps;
      this.#lastTyped = this.hasRealDice()
        ? { roundsBefore, steps, position: steps.length, fromThen: [] }
        : undefined;
    }
    this.#lastTyped?.fromThen.push(step);
    this.#openSteps.push(step);
    if (step.round) {
      this.rounds.push(step.round);
      this.#openSteps = [];
    }
    return step;
  }

  /** Goes back to the start of the typed throw's round, and plays that round again up to the throw. */
  #undo(): readonly Step[] {
    if (!this.hasRealDice()) {
      throw new TridiceError(
        "out-of-turn",
        "Only real dice that were typed in can be undone, never the program's own.",
      );
    }
    if (!this.#lastTyped) {
      throw new TridiceError(
        "out-of-turn",
        "There is no throw to take back. Undo goes back one typed throw only.",
      );
    }
    const { roundsBefore, steps, position, fromThen } = this.#lastTyped;
    this.rounds.length = roundsBefore;
    this.#openSteps = steps.slice(0, position);
    this.#lastTyped = undefined;
    this.game.rewind(steps[0].seats);
    for (const { move } of this.#openSteps) this.game.play(move as GameMove);
    return fromThen;
  }
}
