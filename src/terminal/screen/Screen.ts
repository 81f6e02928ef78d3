import { styleText } from "node:util";
import { wrap } from "./width.js";

export type Style = "bold" | "dim" | "green" | "red" | "yellow" | "cyan";

const WIDEST = 80;
const NARROWEST = 32;

function showsUnicode({ LC_ALL, LC_CTYPE, LANG, TERM }: NodeJS.ProcessEnv): boolean {
  if (TERM === "dumb" || TERM === "linux") return false;
  return process.platform === "win32" || /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

/** An output stream and what it can show. */
export class Screen {
  readonly stream: NodeJS.WriteStream;
  /** Whether the cursor can be moved, as animation and line editing need. */
  readonly isLive: boolean;
  readonly #unicode = showsUnicode(process.env);
  readonly #colour: boolean;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
    this.isLive = stream.isTTY === true && process.env.TERM !== "dumb";
    this.#colour = this.isLive && !process.env.NO_COLOR;
  }

  get width(): number {
    return Math.max(NARROWEST, Math.min(WIDEST, this.stream.columns || WIDEST));
  }

  /** Chooses between drawing characters and their plain stand-ins. */
  glyphs(unicode: string, ascii: string): string {
    return this.#unicode ? unicode : ascii;
  }

  paint(style: Style, text: string): string {
    return this.#colour ? styleText(style, text, { validateStream: false }) : text;
  }

  /** Green for a gain and red for a loss. */
  paintNet(net: number, text: string): string {
    return net === 0 ? text : this.paint(net > 0 ? "green" : "red", text);
  }

  /** Prose, broken to fit. */
  paragraph(text: string, style?: Style, indent = ""): string[] {
    return wrap(text, this.width - indent.length).map(
      (line) => indent + (style ? this.paint(style, line) : line),
    );
  }

  write(text: string): void {
    this.stream.write(text);
  }

  /** Writes lines that are already laid out. */
  print(lines: readonly string[]): void {
    this.write(lines.map((line) => `${line}\n`).join(""));
  }

  say(text: string, style?: Style): void {
    this.print(this.paragraph(text, style));
  }

  /** Prose that holds a path or a command, which must stay in one piece to be copied. */
  noteLines(text: string, style?: Style): string[] {
    return wrap(text, this.width, true).map((line) => (style ? this.paint(style, line) : line));
  }

  note(text: string, style?: Style): void {
    this.print(this.noteLines(text, style));
  }
}
