import type { Store } from "../../play/Session.js";
import { printable } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";
import type { Dialogue } from "../dialogue/Dialogue.js";
import { causeOf } from "../files.js";
import type { SaveFile } from "./SaveFile.js";

/**
 * One game's store, and what happens when the disk fails it. A script is stopped before the round
 * is shown. A person is told and plays on, and each move tries again to write all that is owed.
 */
export class Recorder implements Store {
  readonly #dialogue: Dialogue;
  readonly #reserve: () => SaveFile;
  #file: SaveFile | undefined;
  #owed = "";
  #failing = false;
  #holdHeader: boolean;

  /** With `atFirstMove`, a game that is left before any move leaves no file. */
  constructor(dialogue: Dialogue, reserve: () => SaveFile, atFirstMove: boolean) {
    this.#dialogue = dialogue;
    this.#reserve = reserve;
    this.#holdHeader = atFirstMove;
    if (!atFirstMove) this.#file = reserve();
  }

  /** Where the game is, once any of it is written. */
  get path(): string | undefined {
    return this.#file?.holdsGame() ? this.#file.path : undefined;
  }

  get isFailing(): boolean {
    return this.#failing;
  }

  append(text: string): void {
    this.#owed += text;
    if (this.#holdHeader) {
      this.#holdHeader = false;
      return;
    }
    try {
      this.#file ??= this.#reserve();
      this.#file.append(this.#owed);
    } catch (error) {
      this.#report(error);
      return;
    }
    if (this.#failing) this.#dialogue.screen.say("Saving works again, and the whole game is saved.", "green");
    [this.#owed, this.#failing] = ["", false];
  }

  close(): void {
    this.#file?.close();
  }

  #report(error: unknown): void {
    const where = this.#file?.path ?? (error as NodeJS.ErrnoException).path ?? "the data folder";
    const fault =
      error instanceof TridiceError
        ? error.message
        : `Cannot save to ${printable(where)}: ${causeOf(error)}.`;
    if (!this.#dialogue.atTerminal)
      throw new Error(`${fault} The game stops here, before this round is shown.`);
    if (!this.#failing)
      this.#dialogue.screen.note(`${fault} Play goes on NOT SAVED, and each move tries again.`, "red");
    this.#failing = true;
  }
}
