import { type Signal, signal } from "@preact/signals";
import type { RuleSet } from "../../games/RuleSet.js";
import type { DiceSetting } from "../../session/DiceSupply.js";
import type { Move } from "../../session/moves.js";
import type { Step } from "../../session/Progress.js";
import type { SessionCore } from "../../session/SessionCore.js";
import { type GameView, viewOf } from "../../session/view.js";
import { TridiceError } from "../../support/errors.js";
import { notify } from "../notices.js";
import type { Preferences } from "../play/game.js";
import type { StoredSession } from "../store/StoredSession.js";

/** A game as its view has it: what to draw, and a way to play that stores each move first. */
export class OpenGame {
  readonly stored: StoredSession;
  readonly shown: Signal<GameView>;

  constructor(stored: StoredSession) {
    this.stored = stored;
    this.shown = signal(viewOf(stored.session.progress));
    stored.onReplaced = () => {
      this.shown.value = viewOf(stored.session.progress);
    };
    // A save may stop short of dice that are the program's to throw.
    stored.onClaimed = () => void this.play();
  }

  get session(): SessionCore {
    return this.stored.session;
  }

  get preferences(): Signal<Preferences> {
    return this.stored.preferences;
  }

  get canPlay(): boolean {
    return this.stored.canPlay;
  }

  get rules(): RuleSet {
    return this.session.rules;
  }

  /** Plays at once, and resolves when the moves are stored or flagged as unsaved. Only then does `shown` change. */
  async play(...moves: readonly Move[]): Promise<Step[]> {
    if (!this.canPlay) {
      const reason =
        this.stored.warning.peek()?.type === "deleted"
          ? "has been deleted"
          : "is being played in another tab";
      throw new TridiceError("save-in-use", `This game ${reason}.`);
    }
    const session = this.session;
    const linesBefore = session.text.length;
    let steps: Step[] = [];
    try {
      steps = session.play(...moves);
      if (session.progress.isOutOfDice()) {
        notify("This game's given dice have run out. The browser throws its own from here on.");
        session.changeDice({ source: "secure" });
        steps.push(...session.play());
      }
    } finally {
      // A refusal may follow moves that were taken.
      if (session.text.length > linesBefore) await this.#storeAndShow(viewOf(session.progress));
    }
    return session === this.session ? steps : [];
  }

  async changeDice(dice: DiceSetting): Promise<void> {
    if (!this.canPlay) return;
    this.session.changeDice(dice);
    this.session.play();
    await this.#storeAndShow(viewOf(this.session.progress));
  }

  prefer(changes: Preferences): void {
    this.preferences.value = { ...this.preferences.peek(), ...changes };
    if (this.canPlay) void this.stored.store();
  }

  async #storeAndShow(shown: GameView): Promise<void> {
    const { session } = this;
    await this.stored.store();
    if (session === this.session) this.shown.value = shown;
    else notify("This game moved on in another tab. It is now up to date here.");
  }
}
