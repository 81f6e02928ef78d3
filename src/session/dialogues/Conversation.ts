import { diceRanOut } from "../../dice/sources.js";
import { Duel } from "../../games/duel/Duel.js";
import type { Table } from "../../games/table/Table.js";
import { typedForm } from "../../games/table/words.js";
import { TridiceError } from "../../support/errors.js";
import { capitalised, grouped, nearest, quote } from "../../support/text.js";
import { type Block, GAP, paragraph, table } from "../../wording/blocks.js";
import type { People } from "../../wording/duel.js";
import { oddsBlocks } from "../../wording/odds.js";
import { boardBlocks, rulesBlocks } from "../../wording/rulesText.js";
import type { Progress, Step } from "../Progress.js";
import { undoText } from "../rounds.js";
import { undoneRound } from "../saveFormat.js";
import { standingsBlock } from "../standings.js";
import { summaryBlocks } from "../summary.js";
import type { Dialogue, Meaning, Question } from "./Dialogue.js";
import { commandIn, parseDice, wantedFaces } from "./Dialogue.js";
import { DuelDialogue } from "./DuelDialogue.js";
import { SharedTableDialogue } from "./SharedTableDialogue.js";
import { TableDialogue } from "./TableDialogue.js";

export const LONGEST_LINE = 10_000;

export function refuseLongLine(): never {
  throw new TridiceError(
    "too-large",
    `That line is too long. The limit is ${grouped(LONGEST_LINE)} characters.`,
  );
}

function dialogueFor(progress: Progress): Dialogue {
  const { game, together } = progress;
  if (game instanceof Duel) return new DuelDialogue(progress, game);
  return new (together ? SharedTableDialogue : TableDialogue)(progress, game as Table);
}

/** A game in words: what is asked, what a typed line means, and what is said of each move. It plays nothing. */
export class Conversation {
  readonly #progress: Progress;
  readonly #dialogue: Dialogue;

  constructor(progress: Progress) {
    this.#progress = progress;
    this.#dialogue = dialogueFor(progress);
  }

  /** The rules, and what to type. */
  welcome(): Block[] {
    return [...this.rules(), this.advice()];
  }

  rules(): Block[] {
    return rulesBlocks(this.#progress.game.rules, this.#people());
  }

  advice(): Block {
    return paragraph(this.#dialogue.advice(), "quiet");
  }

  /** How the game stands, for someone who starts it or comes back to it. */
  situation(): Block[] {
    const { game, rounds } = this.#progress;
    const last = rounds.at(-1);
    const recalled = last
      ? this.#dialogue.recall(last, `${capitalised(game.roundName)} ${last.round} was the last:`)
      : [];
    return [...recalled, ...this.#dialogue.status(), ...this.#dialogue.openRound(), ...this.#ending()];
  }

  /** What is awaited, or nothing once the game is over. */
  question(): Question | undefined {
    const { type } = this.#progress.awaiting();
    if (type === "over") return undefined;
    if (type !== "toss" && type !== "throw") return this.#dialogue.question();
    return { text: this.#dialogue.whoseDice(), hint: wantedFaces(type, this.#progress.game.rules) };
  }

  /** What a line means, if it is one of the words that work at every prompt. */
  readCommand(line: string): Meaning | undefined {
    const word = commandIn(line);
    const show = (blocks: Block[]): Meaning => ({ blocks: [GAP, ...blocks, GAP] });
    if (word === "help") return show(this.#help());
    if (word === "rules") return show(this.rules());
    if (word === "odds") return show(oddsBlocks(this.#progress.game.rules, this.#people()));
    if (word === "quit") return show(summaryBlocks(this.#progress));
    if (word === "undo" && (this.#progress.hasRealDice() || !this.#namesBet(word)))
      return { moves: [{ type: "undo" }] };
    return word === "standings" && !this.#namesBet(word) ? show([standingsBlock(this.#progress)]) : undefined;
  }

  read(line: string, _seat?: number): Meaning {
    if (line.length > LONGEST_LINE) refuseLongLine();
    const command = this.readCommand(line);
    if (command) return command;
    const { type } = this.#progress.awaiting();
    if (type === "over") throw new TridiceError("out-of-turn", "The game is over.");
    this.checkDiceLast();
    try {
      const { rules } = this.#progress.game;
      return (
        this.#dialogue.read(line) ?? { moves: [parseDice(line, type === "toss" ? type : "throw", rules)] }
      );
    } catch (error) {
      throw this.#slipIn(line) ?? error;
    }
  }

  /** Refuses to go on when the faces that were given for the game have run out. */
  checkDiceLast(wayOut = ""): void {
    const dice = this.#progress.dice();
    if (dice.source === "given" && this.#progress.isOutOfDice()) throw diceRanOut(dice.faces.length, wayOut);
  }

  /** What came of the steps that have just been played. */
  tell(steps: readonly Step[]): Block[] {
    const fresh = !this.#progress.hasRealDice();
    const blocks = steps.flatMap((step) =>
      step.undone ? this.#tellUndo(step) : this.#dialogue.tell(step, fresh),
    );
    return steps.at(-1)?.round ? [...blocks, ...this.#dialogue.status(), ...this.#ending()] : blocks;
  }

  #tellUndo(step: Step): Block[] {
    const status = undoneRound(step) && !this.#progress.together ? this.#dialogue.status() : [];
    return [paragraph(undoText(this.#progress, step), "warning"), ...status, ...this.#dialogue.openRound()];
  }

  /** The names in a duel between two people, whose rules and odds cannot speak of "you". */
  #people(): People | undefined {
    const { game, together } = this.#progress;
    return together && game instanceof Duel ? [game.labelOf(0), game.labelOf(1)] : undefined;
  }

  #ending(): Block[] {
    return this.#progress.awaiting().type === "over" ? [paragraph(this.#dialogue.ending(), "heading")] : [];
  }

  #help(): Block[] {
    const rows = [
      ...this.#dialogue.helpRows(),
      ...(this.#progress.hasRealDice() ? [["undo", "take back the last dice that were typed"]] : []),
      ...(this.#progress.together ? [["standings", "the purses, best result first"]] : []),
      ["rules", "how the game is played"],
      ["odds", "the exact odds"],
      ["quit", "leave, with a summary"],
    ];
    const { rules } = this.#progress.game;
    const board = rules.kind === "table" && !this.#progress.together ? [...boardBlocks(rules), GAP] : [];
    return [...board, table("ll", rows)];
  }

  /** For someone alone at a table, a bet may have had the name before the command did. */
  #namesBet(word: string): boolean {
    const { game, together } = this.#progress;
    return !together && "bets" in game.rules && game.rules.bets.some(({ name }) => typedForm(name) === word);
  }

  /** A refusal for a single word that is nearly a command. */
  #slipIn(line: string): TridiceError | undefined {
    const typed = line.trim();
    const commands = ["help", "rules", "odds", "quit", "undo", "standings", ...this.#dialogue.commands];
    const isWord = /^\p{L}+$/u.test(typed) && !commands.includes(commandIn(typed));
    const isName = this.#progress.game.seats().some(({ name }) => commandIn(name) === commandIn(typed));
    const near = isWord && !isName && nearest(typed, commands);
    return near
      ? new TridiceError("bad-option", `${quote(typed)} is not understood. Did you mean ${quote(near)}?`)
      : undefined;
  }
}
