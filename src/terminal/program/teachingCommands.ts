import type { Command } from "commander";
import { GAME, withExamples, withFormats } from "./options.js";

const DEFAULT_SECONDS = "10";

const QUESTIONS = `
The program reads a question on each line, and prints an answer on each line:
  A table   3 3 2 single:3 5   the dice, a spot and a stake. Answer with the net
  A duel    2 2 3              the dice. Answer none, or a score on any scale
--json prints a Gradescope results file.
The program runs with your own rights, and is not sandboxed.`;

export function addTeachingCommands(program: Command): void {
  const check = program
    .command("check")
    .description("test someone's program against a game's rules")
    .usage("[options] <game> -- <command...>")
    .argument("<game>", GAME)
    .argument("<command...>", "the program and its arguments, started without a shell")
    .option("--timeout <seconds>", "how long the program has for all its answers", DEFAULT_SECONDS)
    .addHelpText("after", QUESTIONS);
  withFormats(check).action(async (game, command, flags) =>
    (await import("../commands/check.js")).check(game, command, flags),
  );
  withExamples(
    check,
    "check duel -- python3 answers.py",
    "check my-game.yaml --json -- java CheckChuckALuck > results.json",
  );

  const fair = program
    .command("fair")
    .description("test whether real dice are fair")
    .argument("[file]", "text with one face or three on each row, or a save")
    .option("--counts <tallies>", "how often each face, 1 to 6, came up, in place of a file");
  withFormats(fair).action(async (file, flags) => (await import("../commands/fair.js")).fair(file, flags));
  withExamples(fair, "fair throws.csv", "fair my-game.jsonl", "fair --counts 8,12,9,11,6,14");
}
