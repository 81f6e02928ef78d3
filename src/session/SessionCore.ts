import type { Awaiting, Seat } from "../games/Game.js";
import type { RuleSet } from "../games/RuleSet.js";
import { spotsOf } from "../games/table/spots.js";
import type { DiceSetting } from "./DiceSupply.js";
import type { SavedGame } from "./loadSave.js";
import type { Move, Progress, Step } from "./Progress.js";
import type { SaveText } from "./saveFormat.js";
import { stepEntry } from "./saveFormat.js";

/**
 * The one layer between the rules and every front end. It throws the dice, plays the computer's part,
 * records what happened, and only then reports it. `Session` adds the words, which a browser need not load.
 */
export class SessionCore {
  #saved: SavedGame;
  #store: ((lines: string) => void) | undefined;

  /**
   * Takes up a game from `newGame` or `loadSave`. `play()` then throws any dice that are owed.
   * @internal
   */
  constructor(saved: SavedGame) {
    this.#saved = saved;
  }

  get rules(): RuleSet {
    return this.progress.game.rules;
  }

  /** @internal */
  get progress(): Progress {
    return this.#saved.progress;
  }

  /** @internal */
  get text(): SaveText {
    return this.#saved.text;
  }

  awaiting(): Awaiting {
    return this.progress.awaiting();
  }

  seats(): Seat[] {
    return JSON.parse(JSON.stringify(this.progress.game.seats()));
  }

  /** A table's spots, by the names that a move takes. A duel has none. */
  spots(): { name: string; label: string }[] {
    const { rules } = this;
    return rules.kind === "table" ? spotsOf(rules).map(({ name, label }) => ({ name, label })) : [];
  }

  /** The text of a save, which `Session.load`, `tridice resume` and the browser all open. */
  save(): string {
    return this.text.toString();
  }

  /**
   * From now on, hands the new lines of the save to `store` before their moves are reported.
   * @internal
   */
  recordTo(store: (lines: string) => void): void {
    this.#store = store;
  }

  /** @internal */
  changeDice(dice: DiceSetting): void {
    this.progress.changeDice(dice);
    this.#record(this.text.add({ dice }));
  }

  /**
   * Plays the moves, and all that follows until a person is needed. It is all recorded, in one
   * write, before it is returned. Each move is taken or refused whole. A joining name should have
   * passed `checkJoiningName`.
   * @internal
   */
  play(...moves: readonly Move[]): Step[] {
    const { progress, text } = this;
    const steps: Step[] = [];
    let lines = "";
    const take = (move: Move): void => {
      const step = progress.take(move);
      steps.push(step);
      lines += text.add(stepEntry(step, progress));
    };
    try {
      for (const move of moves) take(move);
      for (let move = progress.automaticMove(); move; move = progress.automaticMove()) take(move);
    } finally {
      this.#record(lines);
    }
    return steps;
  }

  /** @internal */
  protected replaceWith(saved: SavedGame): void {
    this.#saved = saved;
  }

  #record(lines: string): void {
    if (lines !== "") this.#store?.(lines);
  }
}
