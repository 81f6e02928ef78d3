import { readFileSync } from "node:fs";
import { Command } from "commander";
import { printable } from "../../support/text.js";
import { packageFile } from "../packageFile.js";
import { addOddsCommands } from "./oddsCommands.js";
import { withExamples } from "./options.js";
import { addPlanCommands } from "./planCommands.js";
import { addPlayCommands } from "./playCommands.js";
import { addTeachingCommands } from "./teachingCommands.js";

/** The command line. Each command is loaded only when it is run, which keeps start-up short. */
export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string };
  const program = new Command("tridice")
    .description(
      "Play, understand and design three-dice betting games, with play money. With no command, pick a game and play.",
    )
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see what is allowed.")
    .configureOutput({
      outputError: (text, write) =>
        write(
          text
            .replace(/^error:/, "tridice:")
            .split("\n")
            .map(printable)
            .join("\n"),
        ),
    });
  addPlayCommands(program);
  addOddsCommands(program);
  addPlanCommands(program);
  addTeachingCommands(program);
  return withExamples(program, "", "play duel", "odds chuck-a-luck", "solve duel --bet 10", "web");
}
