import type { Block } from "../../wording/blocks.js";
import type { Move, Round, Step } from "../Progress.js";

export interface Question {
  readonly text: string;
  /** An example, for when there is no shortcut to offer. */
  readonly hint?: string;
  /** What Enter alone does at a terminal: the line that it stands for, and how that is described. */
  readonly shortcut?: { readonly line: string; readonly label: string };
}

/** What a line means: moves to play, something to say, or both. */
export interface Meaning {
  readonly moves?: readonly Move[];
  readonly blocks?: readonly Block[];
}

/** What is asked, understood and said in one way of playing. `Conversation` has all that they share. */
export interface Dialogue {
  /** A line on what to type. */
  advice(): string;
  /** Each thing that can be typed, and what it does. */
  helpRows(): string[][];
  /** The words that a slip of the finger may have been meant for. */
  readonly commands: readonly string[];
  /** Asked when a player's own move is awaited. */
  question(): Question;
  /** What a line means, or `undefined` where dice are awaited and it can only be those. */
  read(line: string): Meaning | undefined;
  /** Whose dice are awaited, as in "Throw for Ann". */
  whoseDice(): string;
  /** `fresh` dice have just been thrown by the program. */
  tell(step: Step, fresh: boolean): Block[];
  /** A round that was played earlier, after some words that lead up to it. */
  recall(round: Round, lead: string): Block[];
  /** What is at stake in the open round, for someone who comes back to it. */
  openRound(): Block[];
  /** The purses, between rounds. */
  status(): Block[];
  ending(): string;
}

export function questionText({ text, hint, shortcut }: Question, offerShortcut: boolean): string {
  if (offerShortcut && shortcut) return `${text} [Enter: ${shortcut.label}]`;
  return hint ? `${text} (${hint})` : text;
}
