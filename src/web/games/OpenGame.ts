import { batch, computed, signal } from "@preact/signals";
import type { Awaiting, Seat } from "../../games/Game.js";
import type { RuleSet } from "../../games/RuleSet.js";
import type { DiceSetting } from "../../session/DiceSupply.js";
import type { Move, Round, Step } from "../../session/Progress.js";
import { SessionCore } from "../../session/SessionCore.js";
import { loadSave } from "../../session/saveFormat/loadSave.js";
import { TridiceError } from "../../support/TridiceError.js";
import { notify } from "../notices.js";
import { tellOfChange } from "../store/changes.js";
import {
  append,
  causeOf,
  type Extent,
  type GameRecord,
  NOTHING_STORED,
  type Preferences,
  readGame,
  readRecord,
} from "../store/database.js";
import { describe, titleOf } from "../store/describe.js";
import { askToPersist } from "../store/persist.js";
import { newId, recordOf } from "../store/records.js";
import { WriteLock } from "../store/WriteLock.js";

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

export type Warning =
  { readonly type: "unsaved"; readonly cause: string } | { readonly type: "elsewhere" | "deleted" };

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

/** A session that this tab has open, and its place in storage. */
export class OpenGame {
  readonly shown;
  /** What a view remembers of this game, such as the chosen chip. */
  readonly preferences;
  /** Why moves that have been shown are not stored, if they are not. */
  readonly unsaved = signal<string | undefined>(undefined);
  /** Its name in storage and in its address. A new game has none until there is something to store. */
  readonly id = signal<string | undefined>(undefined);
  readonly warning = computed((): Warning | undefined => {
    if (this.#isDeleted.value) return { type: "deleted" };
    if (this.unsaved.value) return { type: "unsaved", cause: this.unsaved.value };
    return this.#isElsewhere.value ? { type: "elsewhere" } : undefined;
  });
  readonly #isElsewhere = signal(false);
  readonly #isDeleted = signal(false);
  #session: SessionCore;
  #record: GameRecord;
  #stored: Extent;
  #lock: WriteLock | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `record` comes with a game that is from storage, and `stored` says how much of it is there. */
  constructor(session: SessionCore, record?: GameRecord, stored = record ?? NOTHING_STORED) {
    this.#session = session;
    this.#record = record ?? recordOf(newId(), session);
    this.#stored = stored;
    this.id.value = record?.id;
    this.shown = signal(shownOf(session));
    this.preferences = signal<Preferences>(this.#record.preferences);
  }

  /** The live game, to build moves from. It is ahead of `shown` while a write is under way. */
  get session(): SessionCore {
    return this.#session;
  }

  get rules(): RuleSet {
    return this.#session.rules;
  }

  get canPlay(): boolean {
    return !this.#isElsewhere.value && !this.#isDeleted.value;
  }

  /** The record as it would be stored now. */
  record(): GameRecord {
    const { text, progress } = this.#session;
    const hasMoved = text.lines.length > this.#record.lines;
    this.#record = {
      ...this.#record,
      lines: text.lines.length,
      check: text.check,
      played: hasMoved ? Date.now() : this.#record.played,
      description: describe(progress),
      preferences: this.preferences.peek(),
    };
    return this.#record;
  }

  /** Plays at once, and resolves when the moves are stored or flagged as unsaved. Only then does `shown` change. */
  async play(...moves: readonly Move[]): Promise<Step[]> {
    if (!this.canPlay) {
      const reason = this.#isDeleted.peek() ? "has been deleted" : "is being played in another tab";
      throw new TridiceError("save-in-use", `This game ${reason}.`);
    }
    const session = this.#session;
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
    return session === this.#session ? steps : [];
  }

  async changeDice(dice: DiceSetting): Promise<void> {
    if (!this.canPlay) return;
    this.#session.changeDice(dice);
    const steps = this.#session.play();
    await this.#storeAndShow(shownOf(this.#session, steps));
  }

  prefer(key: string, value: Preferences[string]): void {
    if (this.preferences.peek()[key] === value) return;
    this.preferences.value = { ...this.preferences.peek(), [key]: value };
    if (this.canPlay) void this.store();
  }

  /** Writes all that is not yet in storage. A failure sets `unsaved`. */
  store(): Promise<void> {
    return this.#inTurn(() => this.#write());
  }

  /** Asks for the right to write. Resolves when the game is ready to show. */
  async claim(): Promise<void> {
    this.#lock = new WriteLock(this.#record.id, (isHeld) => this.#lockChanged(isHeld));
    await this.#lock.ask();
    await this.#queue;
  }

  /** Resolves when the writes that are under way have ended. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  takeOver(): void {
    void this.#lock?.takeOver();
  }

  /** Stores again a game that was deleted. */
  restore(): Promise<void> {
    this.#stored = NOTHING_STORED;
    this.#isDeleted.value = false;
    return this.store();
  }

  /** Takes in what another tab has done to the stored game. */
  follow(): Promise<void> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Lets other tabs have the game. */
  close(): void {
    this.#lock?.release();
  }

  /** Reads and writes keep their order, so none is lost to a quicker one. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #storeAndShow(shown: Shown): Promise<void> {
    const session = this.#session;
    return this.#inTurn(async () => {
      await this.#write();
      if (session === this.#session) this.shown.value = shown;
      else notify("This game moved on in another tab. It is now up to date here.");
    });
  }

  #lockChanged(isHeld: boolean): void {
    if (!isHeld) {
      this.#isElsewhere.value = true;
      return;
    }
    void this.#inTurn(async () => {
      await this.#catchUp();
      this.#isElsewhere.value = false;
      // A save may stop short of dice that are the program's to throw.
      if (this.canPlay) void this.play();
    });
  }

  async #write(): Promise<void> {
    const record = this.record();
    const text = this.#session.text.lines.slice(this.#stored.lines).join("");
    try {
      const result = await append(record, this.#stored, text);
      if (result === "changed") return await this.#giveWay();
      this.#isDeleted.value = result === "deleted";
      this.unsaved.value = undefined;
      if (result === "stored") {
        this.#stored = record;
        tellOfChange(record.id);
        askToPersist();
      }
    } catch (error) {
      if (record.lines > this.#stored.lines) this.unsaved.value = causeOf(error);
    }
    this.id.value = record.id;
  }

  /** Another tab has played on. Moves that nobody has seen are dropped, and any that were shown become a copy. */
  async #giveWay(): Promise<void> {
    if (this.unsaved.peek() === undefined) return this.#catchUp();
    notify("This game moved on in another tab, so what you played here is kept as a game of its own.");
    this.close();
    [this.#record, this.#stored] = [{ ...this.#record, id: newId() }, NOTHING_STORED];
    void this.claim();
    return this.#write();
  }

  async #catchUp(): Promise<void> {
    if (this.unsaved.peek() !== undefined) return this.#write();
    if (this.#stored === NOTHING_STORED) return;
    try {
      const record = await readRecord(this.#record.id);
      this.#isDeleted.value = record === undefined;
      const found = record && record.check !== this.#stored.check && (await readGame(record.id));
      if (!found) return;
      this.#session = new SessionCore(loadSave(found.save, titleOf(found.record.description)));
      [this.#record, this.#stored] = [found.record, found.record];
      batch(() => {
        this.preferences.value = found.record.preferences;
        this.shown.value = shownOf(this.#session);
      });
    } catch {
      // The game stays as it is. Its next write finds out whether it is behind.
    }
  }
}
