import { type ChildProcessWithoutNullStreams as Child, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { TridiceError } from "../support/errors.js";
import { counted, printable, quote } from "../support/text.js";
import { causeOf, codeOf } from "./files.js";

/** More output than this for each question is a flood. Standard error has room for a program's own notes. */
const MOST_CHARACTERS = { stdout: 1_000, stderr: 10_000 };
const LONGEST_LINE = 10_000;
const FLOODED = "was ended as it flooded its output";

/** How much of the end of standard error is kept, and how much of that is shown. */
const ERRORS = { characters: 100_000, lines: 12, lineLength: 200 };

const IS_WINDOWS = process.platform === "win32";
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Asking {
  readonly command: readonly string[];
  readonly questions: readonly string[];
  readonly seconds: number;
  /** Takes each line of standard output, and gives `false` to have the program ended. */
  onLine(line: string): boolean;
}

export interface Ending {
  /** How the program ended, if not well: "crashed with exit code 1". */
  readonly badEnding?: string;
  /** The last lines of its standard error, safe to print. */
  readonly errors: readonly string[];
}

async function start([program, ...words]: readonly string[]): Promise<Child> {
  try {
    // Detached, it leads a process group, which its children join. Windows would give it a new console.
    const child = spawn(program, words, { detached: !IS_WINDOWS, windowsHide: true });
    await once(child, "spawn");
    return child;
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "there is no such program" : causeOf(error);
    const advice = IS_WINDOWS
      ? 'To run a .cmd or .bat file, put "cmd /c" before it.'
      : `Name the program that runs it, with each word apart, as in: -- python3 answers.py`;
    throw new TridiceError("bad-option", `Cannot start ${quote(program)}: ${cause}. ${advice}`);
  }
}

function endWithChildren({ pid, exitCode }: Child): void {
  try {
    if (!IS_WINDOWS) process.kill(-Number(pid), "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // They have all ended already.
  }
}

/** Without repeats, so that endless recursion does not push out the error's name. */
function lastLines(text: string): string[] {
  const lines = stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .map((line) => printable(line.replaceAll("\t", "    ").trimEnd().slice(0, ERRORS.lineLength)));
  return [...new Set(lines.filter(Boolean).reverse())].slice(0, ERRORS.lines).reverse();
}

/** Runs a program on some questions. Nothing that it started is left running afterwards. */
export async function askProgram({ command, questions, seconds, onLine }: Asking): Promise<Ending> {
  const child = await start(command);
  let badEnding: string | undefined;
  let isStopped = false;
  const stop = (why?: string): void => {
    if (isStopped) return;
    isStopped = true;
    badEnding ??= why;
    endWithChildren(child);
    // A child that has left the group could hold these open for ever.
    for (const stream of child.stdio) stream?.destroy();
  };

  const timer = setTimeout(
    stop,
    1000 * seconds,
    `was ended after the time limit of ${counted(seconds, "second")}`,
  );
  const interrupt = (signal: (typeof INTERRUPTS)[number]): void => {
    stop();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of INTERRUPTS) process.on(signal, interrupt);

  const listen = (name: "stdout" | "stderr", onText: (text: string) => void): void => {
    let length = 0;
    child[name].setEncoding("utf8").on("data", (text: string) => {
      onText(text);
      length += text.length;
      if (length > MOST_CHARACTERS[name] * questions.length) stop(FLOODED);
    });
  };
  let [unfinished, errors] = ["", ""];
  listen("stdout", (text) => {
    const lines = (unfinished + text).split(/[\r\n]/);
    unfinished = lines.pop() ?? "";
    if (!lines.every((line) => onLine(stripVTControlCharacters(line)))) stop();
    else if (unfinished.length > LONGEST_LINE) stop(FLOODED);
  });
  listen("stderr", (text) => {
    errors = (errors + text).slice(-ERRORS.characters);
  });
  child.once("exit", (code, signal) => {
    if (!isStopped && code !== 0)
      badEnding = signal ? `was killed by ${signal}` : `crashed with exit code ${code}`;
    endWithChildren(child);
  });

  // A program may end without reading everything, which its answers will show.
  child.stdin.on("error", () => undefined).end(`${questions.join("\n")}\n`);
  await once(child, "close");
  clearTimeout(timer);
  for (const signal of INTERRUPTS) process.off(signal, interrupt);
  // A last line that a badEnding cut short could read as a wrong number.
  if (badEnding === undefined) onLine(stripVTControlCharacters(unfinished));
  return { badEnding, errors: lastLines(errors) };
}
