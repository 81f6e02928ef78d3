import { Dice } from "../dice/Dice.js";
import { namedFacesOf } from "../games/RuleSet.js";
import { TridiceError } from "../support/errors.js";
import { quote } from "../support/text.js";
import { type Block, paragraph, plainTextOf } from "../wording/blocks.js";
import { type DiceOptions, diceSettingOf } from "./DiceSupply.js";
import { Conversation } from "./dialogues/Conversation.js";
import { type Meaning, questionText } from "./dialogues/Dialogue.js";
import { loadSave } from "./loadSave.js";
import { checkJoiningName } from "./names.js";
import { newGame, type SessionOptions } from "./newGame.js";
import type { Move, Progress } from "./Progress.js";
import { type RoundData, roundsIn } from "./rounds.js";
import { SessionCore } from "./SessionCore.js";

export interface Reply {
  /** What to show, ending with what is awaited next. */
  readonly text: string;
  /** The objects that `play --json` would print. */
  readonly rounds: readonly RoundData[];
}

/** A move from a caller who may have no types. Its bets are copied, as an undo may play it again later. */
function checkedMove(progress: Progress, move: Move): Move {
  if (typeof move?.type !== "string") {
    throw new TridiceError("bad-option", `A move is an object with a type, not ${quote(move)}.`);
  }
  if (move.type === "throw" && !(move.dice instanceof Dice)) {
    throw new TridiceError("bad-face", "A throw takes a Dice, such as new Dice(3, 3, 2).");
  }
  if (move.type === "join") return { ...move, name: checkJoiningName(progress, move.name) };
  if (move.type !== "bets" && move.type !== "lay") return move;
  if (!Array.isArray(move.bets))
    throw new TridiceError("bad-bet", "bets is a list, each with a spot and a stake.");
  return { ...move, bets: move.bets.map((bet) => ({ ...bet })) };
}

/** A whole game for a program, such as a chat bot: typed lines in, and text and rounds out. */
export class Session extends SessionCore {
  #conversation = new Conversation(this.progress);

  static start(options: SessionOptions): Session {
    return new Session(newGame(options));
  }

  /** Carries on a save, from its text or its bytes. A seed or dice take over from the save's own. */
  static load(save: string | Uint8Array, options: DiceOptions = {}): Session {
    if (typeof save !== "string" && !ArrayBuffer.isView(save)) {
      throw new TridiceError("bad-save", `A save is text or bytes, not ${quote(save)}.`);
    }
    const session = new Session(loadSave(save, "save"));
    const dice = diceSettingOf(options, namedFacesOf(session.rules));
    if (dice) session.changeDice(dice);
    // A save may stop short of dice that are the program's to throw.
    session.play();
    return session;
  }

  /** @internal */
  get conversation(): Conversation {
    return this.#conversation;
  }

  /** Plays a line as the terminal would. A refused line throws a `TridiceError` and changes nothing. */
  send(line: string): Reply {
    if (typeof line !== "string") throw new TridiceError("bad-option", `A line is text, not ${quote(line)}.`);
    return this.#reply(this.#conversation.read(line));
  }

  /** Plays a move from a program's own controls, as `send` plays a line. */
  apply(move: Move): Reply {
    this.#conversation.checkDiceLast();
    return this.#reply({ moves: [checkedMove(this.progress, move)] });
  }

  /** How the game stands, ending with what is awaited: something to show after `start` or `load`. */
  describe(): string {
    return this.#withQuestion(this.#conversation.situation());
  }

  #reply({ moves = [], blocks = [] }: Meaning): Reply {
    const linesBefore = this.text.lines.length;
    const steps = moves.length > 0 ? this.play(...moves) : [];
    try {
      if (steps.length > 0) this.#conversation.checkDiceLast();
    } catch (error) {
      this.#goBackTo(linesBefore);
      throw error;
    }
    const text = this.#withQuestion([...this.#conversation.tell(steps), ...blocks]);
    return { text, rounds: roundsIn(this.progress, steps) };
  }

  /** Given dice are only found to be too few once they have been thrown, so the game is loaded afresh. */
  #goBackTo(lines: number): void {
    this.replaceWith(loadSave(this.text.lines.slice(0, lines).join(""), "save"));
    this.#conversation = new Conversation(this.progress);
  }

  #withQuestion(blocks: readonly Block[]): string {
    const question = this.#conversation.question();
    return plainTextOf(question ? [...blocks, paragraph(questionText(question, false))] : blocks);
  }
}
