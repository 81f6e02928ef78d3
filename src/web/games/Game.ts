import { signal } from "@preact/signals";
import type { DiceSetting } from "../../play/DiceSupply.js";
import { loadJournal, missingLineEnd } from "../../play/journal/load.js";
import type { Move, Step } from "../../play/moves.js";
import type { Play } from "../../play/plays.js";
import { Session, type Store } from "../../play/Session.js";
import { notice } from "../notices.js";
import { readStored, writeStored } from "../storage.js";

export const GAME_KEYS = "game:";

/** Keys sort by the time their games began. */
function newKey(): string {
  return `${GAME_KEYS}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function currentKeyOf(kind: Play["kind"]): string {
  return `current:${kind}`;
}

/**
 * A game and its journal, which is the terminal's save format. The journal is always stored whole,
 * so whichever tab writes last leaves a game that loads.
 */
export class Game<Kind extends Play = Play> implements Store {
  key: string;
  journal = "";
  readonly session: Session<Kind>;
  /** Counts changes, for views to follow. */
  readonly changes = signal(0);
  /** Why the latest moves are not stored, if they are not. */
  readonly unsaved = signal<string | undefined>(undefined);
  /** What this tab last saw in storage. */
  #stored: string | undefined;

  private constructor(key: string, open: (game: Game<Kind>) => Session<Kind>) {
    this.key = key;
    this.session = open(this);
  }

  /** A new game. It is stored at its first move, or by `save`. */
  static start<Kind extends Play>(play: Kind, dice: DiceSetting): Game<Kind> {
    return new Game<Kind>(newKey(), (game) => Session.start(play, dice, game));
  }

  /** Replays a save: one from storage under its key, or else a file. */
  static load(bytes: Uint8Array, name: string, key?: string): Game {
    const loaded = loadJournal(bytes, name);
    if (loaded.notice) notice.value = loaded.notice;
    const game = new Game<Play>(key ?? newKey(), (store) => new Session(loaded, store));
    game.journal =
      new TextDecoder().decode(bytes.subarray(0, loaded.wholeBytes)) + missingLineEnd(bytes, loaded);
    game.#stored = readStored(game.key);
    return game;
  }

  get play(): Kind {
    // Reading the signal is what makes a view follow the game.
    void this.changes.value;
    return this.session.play;
  }

  append(text: string): void {
    const isHeader = this.journal === "";
    this.journal += text;
    if (!isHeader) this.save();
  }

  save(): void {
    // Moves that only this tab has, in a game that another has played on, become a game of their own.
    if (this.#changedElsewhere()) [this.key, this.#stored] = [newKey(), undefined];
    this.unsaved.value = writeStored(this.key, this.journal);
    if (this.unsaved.peek() !== undefined) return;
    this.#stored = this.journal;
    writeStored(currentKeyOf(this.session.play.kind), this.key);
  }

  /** Whether another tab has played on, and this one has nothing to lose by following it. */
  isBehind(): boolean {
    return this.#changedElsewhere() && this.unsaved.peek() === undefined;
  }

  advance(move?: Move): Step[] {
    const steps: Step[] = this.session.advance(move);
    if (["toss", "throw"].includes(this.session.play.next())) {
      notice.value = "This game was played with real or given dice. The browser throws its own from here on.";
      this.session.changeDice({ source: "secure" });
      steps.push(...this.session.advance());
    }
    this.changes.value++;
    return steps;
  }

  #changedElsewhere(): boolean {
    const now = readStored(this.key);
    return now !== undefined && now !== this.#stored;
  }
}
