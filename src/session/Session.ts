import { Dice } from "../dice/Dice.js";
import type { Awaiting, Seat } from "../games/Game.js";
import type { RuleSet } from "../games/RuleSet.js";
import { spotsOf } from "../games/table/spots.js";
import { quote } from "../support/printable.js";
import { TridiceError } from "../support/TridiceError.js";
import { type Block, paragraph, plainTextOf } from "../wording/blocks.js";
import { type DiceOptions, type DiceSetting, diceSettingOf } from "./DiceSupply.js";
import { namedFacesOf } from "./dialogues/answers.js";
import { Conversation } from "./dialogues/Conversation.js";
import { type Meaning, questionText } from "./dialogues/Dialogue.js";
import { checkPlayerName } from "./names.js";
import { gameFor, type SessionOptions } from "./options.js";
import { type Move, Progress, type Step } from "./Progress.js";
import { type RoundData, roundsIn } from "./reports/roundData.js";
import { loadSave, type SavedGame } from "./saveFormat/loadSave.js";
import { SaveText } from "./saveFormat/SaveText.js";
import { headerEntry, stepEntry } from "./saveFormat/writeEntries.js";

export interface Reply {
  /** What to show, ending with what is awaited next. */
  readonly text: string;
  /** The objects that `play --json` would print. */
  readonly rounds: readonly RoundData[];
}

/**
 * Takes the new lines of a save. It is called before the moves in them are reported.
 * @internal
 */
export type Store = (lines: string) => void;

/**
 * A game in progress, and the one layer between the rules and every front end. It throws the dice,
 * plays the computer's part, records what happened, and only then reports it.
 */
export class Session {
  #progress: Progress;
  #text: SaveText;
  #conversation: Conversation;
  #store: Store | undefined;

  private constructor({ progress, text }: SavedGame) {
    this.#progress = progress;
    this.#text = text;
    this.#conversation = new Conversation(progress);
  }

  static start(options: SessionOptions): Session {
    const game = gameFor(options);
    const dice = diceSettingOf(options, namedFacesOf(game.rules)) ?? { source: "secure" };
    return Session.begin(new Progress(game, options.players !== undefined, dice));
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

  /**
   * Starts a game that has its seats and dice. `save()` then holds the header.
   * @internal
   */
  static begin(progress: Progress): Session {
    const text = new SaveText();
    text.add(headerEntry(progress, new Date()));
    return new Session({ progress, text });
  }

  /**
   * Takes up a loaded save as it stands. `play()` then throws any dice that are owed.
   * @internal
   */
  static resume(saved: SavedGame): Session {
    return new Session(saved);
  }

  get rules(): RuleSet {
    return this.#progress.game.rules;
  }

  /** @internal */
  get progress(): Progress {
    return this.#progress;
  }

  /** @internal */
  get conversation(): Conversation {
    return this.#conversation;
  }

  /** @internal */
  get text(): SaveText {
    return this.#text;
  }

  /** Plays a line as the terminal would. A refused line throws a `TridiceError` and changes nothing. */
  send(line: string): Reply {
    if (typeof line !== "string") throw new TridiceError("bad-option", `A line is text, not ${quote(line)}.`);
    return this.#reply(this.#conversation.read(line));
  }

  /** Plays a move from a program's own controls, as `send` plays a line. */
  apply(move: Move): Reply {
    this.#conversation.checkDiceLast();
    if (move.type === "throw" && !(move.dice instanceof Dice)) {
      throw new TridiceError("bad-face", "A throw takes a Dice, such as new Dice(3, 3, 2).");
    }
    // Copied, as an undo may play the move again after the caller has reused its list.
    return this.#reply({
      moves: ["bets" in move ? { ...move, bets: move.bets.map((bet) => ({ ...bet })) } : move],
    });
  }

  /** How the game stands, ending with what is awaited: something to show after `start` or `load`. */
  describe(): string {
    return this.#withQuestion(this.#conversation.situation());
  }

  awaiting(): Awaiting {
    return this.#progress.awaiting();
  }

  seats(): Seat[] {
    return JSON.parse(JSON.stringify(this.#progress.game.seats()));
  }

  /** A table's spots, by the names that a move takes. A duel has none. */
  spots(): { name: string; label: string }[] {
    const { rules } = this;
    return rules.kind === "table" ? spotsOf(rules).map(({ name, label }) => ({ name, label })) : [];
  }

  /** The text of a save, which `Session.load`, `tridice resume` and the browser all open. */
  save(): string {
    return this.#text.toString();
  }

  /**
   * From now on, hands each new line of the save to `store`.
   * @internal
   */
  recordTo(store: Store): void {
    this.#store = store;
  }

  /** @internal */
  changeDice(dice: DiceSetting): void {
    this.#progress.changeDice(dice);
    this.#record(this.#text.add({ dice }));
  }

  /**
   * Plays the moves, and all that follows until a person is needed. It is all recorded, in one
   * write, before it is returned. Each move is taken or refused whole.
   * @internal
   */
  play(...moves: readonly Move[]): Step[] {
    const progress = this.#progress;
    const steps: Step[] = [];
    let lines = "";
    const take = (move: Move): void => {
      const step = progress.take(move.type === "join" ? { ...move, name: this.#newName(move.name) } : move);
      steps.push(step);
      lines += this.#text.add(stepEntry(step, progress));
    };
    try {
      for (const move of moves) take(move);
      for (let move = progress.automaticMove(); move; move = progress.automaticMove()) take(move);
    } finally {
      this.#record(lines);
    }
    return steps;
  }

  #record(lines: string): void {
    if (lines !== "") this.#store?.(lines);
  }

  #newName(name: string): string {
    const present = this.#progress.game.seats().filter((seat) => seat.present);
    return checkPlayerName(
      this.rules,
      name,
      present.map((seat) => seat.name),
    );
  }

  #reply({ moves = [], blocks = [] }: Meaning): Reply {
    const linesBefore = this.#text.lines.length;
    const steps = moves.length > 0 ? this.play(...moves) : [];
    try {
      if (steps.length > 0) this.#conversation.checkDiceLast();
    } catch (error) {
      this.#goBackTo(linesBefore);
      throw error;
    }
    const text = this.#withQuestion([...this.#conversation.tell(steps), ...blocks]);
    return { text, rounds: roundsIn(this.#progress, steps) };
  }

  /** Given dice are only found to be too few once they have been thrown, so the game is loaded afresh. */
  #goBackTo(lines: number): void {
    ({ progress: this.#progress, text: this.#text } = loadSave(
      this.#text.lines.slice(0, lines).join(""),
      "save",
    ));
    this.#conversation = new Conversation(this.#progress);
  }

  #withQuestion(blocks: readonly Block[]): string {
    const question = this.#conversation.question();
    return plainTextOf(question ? [...blocks, paragraph(questionText(question, false))] : blocks);
  }
}
