import { constants } from "node:os";
import { FACES } from "../../dice/faces.js";
import { plainText } from "../../money/parseMoney.js";
import { quote } from "../../support/printable.js";
import { suggest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import { type CaptionLine, DICE_HEIGHT, drawDice } from "../screen/pips.js";
import type { Screen } from "../screen/Screen.js";
import { wrap } from "../screen/width.js";
import { keyEditor, type LineEditor, plainEditor } from "./editors.js";
import { EndlessLine, Input } from "./Input.js";

/** Thrown at `quit` and at the end of input. */
export class Leaving extends Error {}

/** Words that show something and then ask the question again. */
export type Asides = Readonly<Record<string, () => unknown>>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];
const ERASE_DICE = `\x1b[${DICE_HEIGHT}A\r\x1b[J`;
const TUMBLE_MILLISECONDS: readonly number[] = [45, 50, 60, 75, 95];

// One for the whole process, so that a game leaves the lines it has not read to the next.
let sharedInput: Input | undefined;

/** Questions, answers and dice, the same for a terminal and a pipe. */
export class Dialogue {
  readonly screen: Screen;
  /** Whether a person is typing, rather than a file or a program. */
  readonly atTerminal: boolean = process.stdin.isTTY === true;
  readonly #input: Input;
  readonly #editor: LineEditor;
  readonly #animated: boolean;
  /** Set by a key press, which skips all animation up to the next question. */
  #hurried = false;

  private constructor(screen: Screen, editor: LineEditor, animated: boolean) {
    this.screen = screen;
    this.#editor = editor;
    this.#animated = animated;
    this.#input = sharedInput ??= new Input();
    this.#input.listen(animated);
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
  }

  static async open(screen: Screen): Promise<Dialogue> {
    const typed = process.stdin.isTTY === true;
    if (typed && screen.isLive) return new Dialogue(screen, await keyEditor(screen), true);
    return new Dialogue(screen, plainEditor(screen, !(typed && screen.stream.isTTY)), false);
  }

  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    this.#editor.close();
    this.#input.listen(false);
  }

  /** Asks until `read` takes the answer. Each refusal is shown with its reason. */
  async ask<Answer>(
    question: string,
    read: (text: string) => Answer | Promise<Answer>,
    asides: Asides = {},
  ): Promise<Answer> {
    for (;;) {
      try {
        const text = await this.#readLine(question);
        const word = plainText(text).replace(/^\?$/, "help");
        if (word === "quit" || word === "exit") throw new Leaving();
        if (!Object.hasOwn(asides, word)) return await read(text);
        await asides[word]();
      } catch (error) {
        if (!(error instanceof TridiceError) || error instanceof EndlessLine) throw error;
        this.screen.say(error.message, "yellow");
      }
    }
  }

  /** Asks for one of some words, each of which may be cut to its first letter. */
  choose<Word extends string>(question: string, words: readonly Word[], asides?: Asides): Promise<Word> {
    const read = (text: string): Word => {
      const word = words.find((known) => [known, known[0]].includes(plainText(text)));
      if (word) return word;
      const fault =
        text.trim() === "" ? "An answer is needed." : `${quote(text.trim())} is not an answer here.`;
      throw new TridiceError("bad-option", `${fault} ${suggest(text.trim(), words)}`);
    };
    return this.ask(question, read, { ...asides, q: leave });
  }

  /** Only for show: the real faces are already decided and recorded. */
  async tumble(dice: number): Promise<void> {
    for (const milliseconds of TUMBLE_MILLISECONDS) {
      const flicker = Array.from({ length: dice }, () => FACES[Math.floor(Math.random() * FACES.length)]);
      await this.flashDice(flicker, [], milliseconds);
    }
  }

  showDice(faces: readonly number[], caption: readonly CaptionLine[]): void {
    this.screen.print(drawDice(this.screen, faces, caption));
  }

  /** Shows dice for a moment and takes them away again. Only a terminal sees them. */
  async flashDice(
    faces: readonly number[],
    caption: readonly CaptionLine[],
    milliseconds: number,
  ): Promise<void> {
    if (!this.#animated || this.#hurried) return;
    this.screen.write(
      `${HIDE_CURSOR}${drawDice(this.screen, faces, caption).slice(0, DICE_HEIGHT).join("\n")}\n`,
    );
    await this.pause(milliseconds);
    this.screen.write(ERASE_DICE + SHOW_CURSOR);
  }

  async pause(milliseconds: number): Promise<void> {
    if (this.#animated && !this.#hurried) this.#hurried = await this.#input.waitForKey(milliseconds);
  }

  async #readLine(question: string): Promise<string> {
    this.#hurried = false;
    const lines = wrap(`${question} >`, this.screen.width - 10).map((line) =>
      this.screen.paint("bold", line),
    );
    this.screen.print(lines.slice(0, -1));
    return (await this.#input.read(this.#editor, `${lines.at(-1)} `)) ?? leave();
  }

  readonly #interrupt = (signal: (typeof SIGNALS)[number] = "SIGINT"): void => {
    if (signal !== "SIGHUP") {
      this.screen.write(`${this.#animated ? SHOW_CURSOR : ""}\n`);
      this.close();
    }
    process.exit(128 + constants.signals[signal]);
  };
}

export function leave(): never {
  throw new Leaving();
}
