import { type DiceSetting, DiceSupply } from "./DiceSupply.js";
import { headerEntry, stepEntry } from "./journal/entries.js";
import { Sealer } from "./journal/Sealer.js";
import type { Move, Step } from "./moves.js";
import type { Play } from "./plays.js";

/** Where a journal goes. When `append` returns, the text is safe, or the player knows that it is not. */
export interface Store {
  append(text: string): void;
}

/** A game as a journal left it. */
export interface Replayed<Game extends Play = Play> {
  readonly play: Game;
  readonly dice: DiceSetting;
  /** The check of the journal's last line. */
  readonly check: string;
}

export type StepOf<Game extends Play> = Step<Game["rounds"][number]>;

/**
 * A game in progress, the one layer between the rules and both front ends. It draws the dice,
 * records what happened, and only then reports it.
 */
export class Session<Game extends Play = Play> {
  readonly play: Game;
  readonly #store: Store | undefined;
  readonly #sealer: Sealer;
  #dice: DiceSupply;

  /** Carries on a game whose journal so far is already in the store. */
  constructor({ play, dice, check }: Replayed<Game>, store?: Store) {
    this.play = play;
    this.#dice = new DiceSupply(dice);
    this.#sealer = new Sealer(check);
    this.#store = store;
  }

  static start<Game extends Play>(play: Game, dice: DiceSetting, store?: Store): Session<Game> {
    const session = new Session({ play, dice, check: "" }, store);
    session.#record([headerEntry(play, dice, new Date())]);
    return session;
  }

  dice(): DiceSetting {
    return this.#dice.setting();
  }

  changeDice(dice: DiceSetting): void {
    this.#record([{ dice }]);
    this.#dice = new DiceSupply(dice);
  }

  /**
   * Plays the person's move, if one is given, and all that follows until the round is settled or
   * something has to be asked. It is all recorded, in one write, before it is returned.
   */
  advance(move?: Move): StepOf<Game>[] {
    const steps: Step[] = [];
    for (let next = move ?? this.#ownMove(); next; next = this.#ownMove()) {
      steps.push(this.play.apply(next));
      this.#dice.count(next);
    }
    const over = this.play.next() === "over";
    if (steps.length > 0) this.#record(steps.map((step) => stepEntry(step, over)));
    return steps as StepOf<Game>[];
  }

  #ownMove(): Move | undefined {
    const next = this.play.next();
    if (next !== "toss" && next !== "throw") return this.play.computersMove();
    return this.#dice.canDraw(next) ? this.#dice.draw(next) : undefined;
  }

  #record(entries: readonly object[]): void {
    this.#store?.append(entries.map((entry) => this.#sealer.lineFor(entry)).join(""));
  }
}
