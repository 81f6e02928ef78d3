import type { Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { printable } from "../../support/text.js";
import type { Screen } from "../screen/Screen.js";

/** Turns input into one answer. A line is given once it is whole, and `null` means that input has ended. */
export interface LineEditor {
  begin(prompt: string): void;
  /** Takes text that has a line end only at its own end, if at all. */
  feed(text: string): string | null | undefined;
  finish(): string | null;
  /** Drops the line so far. */
  abandon(): void;
  close(): void;
}

/** For a pipe, a file or a dumb terminal. It echoes piped answers, so that a transcript reads as a dialogue. */
export function plainEditor(screen: Screen, echo: boolean): LineEditor {
  let line = "";
  const answer = (): string => {
    if (echo) screen.write(`${printable(line)}\n`);
    return line;
  };
  return {
    begin(prompt: string): void {
      line = "";
      screen.write(prompt);
    },
    feed(text: string): string | undefined {
      line += text.replace(/^\ufeff|\n$/g, "");
      return text.endsWith("\n") ? answer() : undefined;
    },
    finish(): string | null {
      if (line !== "") return answer();
      screen.write("\n");
      return null;
    },
    abandon: (): void => screen.write("\n"),
    close: (): void => undefined,
  };
}

/** Line editing and history. It gets keys only while a question is open, so it never draws over the dice. */
export async function keyEditor(screen: Screen): Promise<LineEditor> {
  const { createInterface } = await import("node:readline");
  const keys = Object.assign(new PassThrough(), {
    setRawMode: (raw: boolean) => process.stdin.setRawMode(raw),
  });
  const editor: Interface = createInterface({
    input: keys,
    output: screen.stream,
    terminal: true,
    historySize: 100,
  });
  let result: string | null | undefined;
  editor.on("line", (line: string) => {
    result = line;
  });
  editor.on("close", () => {
    result = null;
  });
  editor.on("SIGTSTP", () => {
    process.stdin.setRawMode(false);
    // The whole job is stopped, as a terminal would stop it. Otherwise `npm start` waits for ever.
    if (process.platform !== "win32") process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    editor.prompt(true);
  });
  const finish = (): null => {
    screen.write("\n");
    return null;
  };
  return {
    begin(prompt: string): void {
      result = undefined;
      editor.setPrompt(prompt);
      editor.prompt();
    },
    feed(text: string): string | null | undefined {
      keys.emit("data", text);
      return result === null ? finish() : result;
    },
    finish,
    abandon(): void {
      editor.write(null, { ctrl: true, name: "e" });
      editor.write(null, { ctrl: true, name: "u" });
      screen.write("\n");
    },
    close: (): void => editor.close(),
  };
}
