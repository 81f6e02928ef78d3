import { type Signal, signal } from "@preact/signals";
import type { Awaiting, Seat } from "../../games/Game.js";
import type { RuleSet } from "../../games/RuleSet.js";
import type { DiceSetting } from "../../session/DiceSupply.js";
import type { Move, Round, Step } from "../../session/Progress.js";
import type { SessionCore } from "../../session/SessionCore.js";
import { TridiceError } from "../../support/errors.js";
import { notify } from "../notices.js";
import type { Preferences } from "../store/gameRecord.js";
import type { StoredSession } from "../store/StoredSession.js";

/** How a game stood after a move. Views draw this, which is never ahead of storage. */
export interface Shown {
  readonly seats: readonly Seat[];
  readonly awaiting: Awaiting;
  /** How many rounds have been settled. */
  readonly rounds: number;
  readonly lastRound: Round | undefined;
  readonly openSteps: readonly Step[];
  readonly canUndo: boolean;
  /** The steps that led here. None after loading, or after another tab's move. */
  readonly steps: readonly Step[];
}

function shownOf({ progress }: SessionCore, steps: readonly Step[] = []): Shown {
  return {
    seats: progress.game.seats(),
    awaiting: progress.awaiting(),
    rounds: progress.rounds.length,
    lastRound: progress.rounds.at(-1),
    openSteps: [...progress.openSteps()],
    canUndo: progress.canUndo(),
    steps,
  };
}

/** A game as its view has it: what to draw, and a way to play that stores each move first. */
export class OpenGame {
  readonly stored: StoredSession;
  readonly shown: Signal<Shown>;

  constructor(stored: StoredSession) {
    this.stored = stored;
    this.shown = signal(shownOf(stored.session));
    stored.onReplaced = () => {
      this.shown.value = shownOf(stored.session);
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
    const linesBefore = session.text.lines.length;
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
      if (session.text.lines.length > linesBefore) await this.#storeAndShow(shownOf(session, steps));
    }
    return session === this.session ? steps : [];
  }

  async changeDice(dice: DiceSetting): Promise<void> {
    if (!this.canPlay) return;
    this.session.changeDice(dice);
    const steps = this.session.play();
    await this.#storeAndShow(shownOf(this.session, steps));
  }

  prefer(key: string, value: Preferences[string]): void {
    if (this.preferences.peek()[key] === value) return;
    this.preferences.value = { ...this.preferences.peek(), [key]: value };
    if (this.canPlay) void this.stored.store();
  }

  async #storeAndShow(shown: Shown): Promise<void> {
    const { session } = this;
    await this.stored.store();
    if (session === this.session) this.shown.value = shown;
    else notify("This game moved on in another tab. It is now up to date here.");
  }
}
