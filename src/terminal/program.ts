import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { BUILT_IN } from "../games/builtIn.js";
import { STRATEGY_NAMES } from "../plans/strategies.js";
import { printable } from "../support/text.js";
import { packageFile } from "./commandLine.js";

const GAME = `${BUILT_IN.map(({ id }) => id).join(", ")}, or a rules file`;
const SAVE = 'a file, or a name that "tridice history" lists';
const SAVES = `each is ${SAVE}; * stands for any letters`;

const WEIGHTS = new Option(
  "--weights <weights>",
  "load the dice, as 1,1,1,1,1,2, or with / between three such lists",
);

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** For a list with commas, so that giving the option again adds to it. */
function extend(value: string, earlier?: string): string {
  return earlier === undefined ? value : `${earlier},${value}`;
}

function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  tridice ${example}`.trimEnd()).join("\n")}`,
  );
}

function withFormats(command: Command): Command {
  return command
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .addOption(
      new Option("--excel", "print CSV with the BOM and line ends that Excel needs").conflicts("json"),
    );
}

function withOutFile(command: Command): Command {
  return withFormats(command).option("--out <file>", "write the result to this file");
}

/** Fixed, because the browser keeps its saved games by address. */
const DEFAULT_PORT = "4560";

function withDice(command: Command): Command {
  return command
    .addOption(new Option("--seed <text>", "the same seed and answers give the same game").conflicts("dice"))
    .option("--dice <faces>", 'faces to use in order, or "ask" to type in real dice')
    .option("--json", "a line of JSON per round on stdout; the dialogue on stderr");
}

function addPlayCommands(program: Command): void {
  const play = program.command("play").description("play a game").argument("[game]", GAME).addOption(WEIGHTS);
  withDice(play)
    .option("--players <names>", "several people, as Ann,Bob,Cy", collect)
    .option("--banker <name>", "the player who holds the bank, in place of the house")
    .option("--purse <amount>", "starting money, for each player")
    .option("--save <file>", "record the game in this new file")
    .option("--no-save", "do not record the game")
    .action(async (game, flags) => (await import("./commands/play.js")).play(game, flags));
  withExamples(
    play,
    "play duel",
    "play chuck-a-luck --purse 500",
    "play duel-reroll --players Ann,Bob",
    "play sic-bo --players Ann,Bob,Cy --dice ask",
    "play bau-cua --players Ann,Bob,Cy --banker Ann",
    "play chinchirorin --players Ann,Bob,Cy,Di",
  );

  const resume = program
    .command("resume")
    .description("carry on a saved game")
    .argument("[save]", `${SAVE}; by default the latest unfinished game`);
  withDice(resume).action(async (save, flags) => (await import("./commands/play.js")).resume(save, flags));
  withExamples(resume, "resume", "resume my-game.jsonl");

  const history = program
    .command("history")
    .description("list the saved games, or one game's rounds")
    .argument("[save]", SAVE);
  withFormats(history).action(async (save, flags) =>
    (await import("./commands/history.js")).history(save, flags),
  );
  withExamples(history, "history", "history my-game.jsonl --csv");

  const standings = program
    .command("standings")
    .description("add up the players of one saved game or several")
    .argument("<saves...>", SAVES);
  withOutFile(standings).action(async (saves, flags) =>
    (await import("./commands/accounts.js")).standings(saves, flags),
  );
  withExamples(
    standings,
    "standings table-1.jsonl table-2.jsonl",
    "standings night.jsonl --excel --out winners.csv",
  );

  const statement = program
    .command("statement")
    .description("show who brought what, and who owes whom")
    .argument("<saves...>", SAVES);
  withOutFile(statement).action(async (saves, flags) =>
    (await import("./commands/accounts.js")).statement(saves, flags),
  );
  withExamples(statement, "statement night.jsonl", "statement *.jsonl --excel --out accounts.csv");

  const web = program
    .command("web")
    .description("open the games and the odds lab in a browser")
    .option("--port <number>", "the port on 127.0.0.1; 0 takes a free one", DEFAULT_PORT)
    .option("--no-open", "only print the address")
    .action(async (flags) => (await import("./commands/web.js")).web(flags));
  withExamples(web, "web", "web --port 0 --no-open");
}

function addHostCommand(program: Command): void {
  const forNewEvening = ["purse", "guestList", "dice", "seed", "save", "weights"];
  const host = program
    .command("host")
    .description("host an evening, where everyone plays from their own phone")
    .argument("[games...]", `a table for each: ${GAME}`)
    .addOption(WEIGHTS)
    .option("--purse <amount>", "starting money, for each guest")
    .option("--guest-list <file>", "a name on each line, or a CSV of names and amounts")
    .option("--dice <ask>", '"ask" has the dealers throw real dice and key them in')
    .addOption(new Option("--seed <text>", "the same seed gives the same throws").conflicts("dice"))
    .option("--save <file>", "record the evening in this new file")
    .addOption(
      new Option("--resume [save]", "carry on an evening; by default the latest").conflicts(forNewEvening),
    )
    .option("--host <address>", "listen on this address only, instead of on all of this computer's")
    .option("--port <number>", "4561 by default; 0 takes a free one")
    .option("--url <url>", "the address to give to guests, for a tunnel or a proxy")
    .option("--no-open", "do not open the host's page in a browser")
    .option("--json", "print the address, the code, the key and the links as one line of JSON")
    .action(async (games, flags) => (await import("./commands/host.js")).host(games, flags));
  withExamples(
    host,
    "host bau-cua",
    "host sic-bo sic-bo chuck-a-luck --guest-list guests.csv --dice ask",
    "host --resume",
  );
}

function addOddsCommands(program: Command): void {
  const rules = program
    .command("rules")
    .description("list the games, or print one as a rules file")
    .argument("[game]", GAME)
    .addOption(WEIGHTS)
    .option("--words", "explain the game in words, as for a handout");
  withFormats(rules).action(async (game, flags) => (await import("./commands/rules.js")).rules(game, flags));
  withExamples(rules, "rules", "rules chuck-a-luck > my-game.yaml", "rules chinchirorin --words");

  const odds = program
    .command("odds")
    .description("show a game's exact odds")
    .argument("<game>", GAME)
    .addOption(WEIGHTS)
    .option("--by-roll", "what each of the 216 rolls pays or scores")
    .addOption(
      new Option(
        "--bet <spot>",
        "the working for one spot: each net, its chance, the mean and the variance",
      ).conflicts("byRoll"),
    );
  withFormats(odds).action(async (game, flags) =>
    (await import("./commands/odds.js")).oddsCommand(game, flags),
  );
  withExamples(
    odds,
    "odds chuck-a-luck",
    "odds chinchirorin",
    "odds chuck-a-luck --bet single:3",
    "odds sic-bo --by-roll --csv",
  );

  const tune = program
    .command("tune")
    .description("find the payouts that give a wanted house edge")
    .argument("<game>", GAME)
    .addOption(WEIGHTS)
    .requiredOption("--bet <name>", "the bet to tune; if it has several payouts, the top ones move")
    .requiredOption("--edge <share>", "the house edge, such as 5%, 0.05 or 1/20");
  withFormats(tune).action(async (game, flags) =>
    (await import("./commands/tune.js")).tuneCommand(game, flags),
  );
  withExamples(tune, "tune chuck-a-luck --bet triple --edge 5%", "tune sic-bo --bet double --edge 5%");
}

function withPlan(command: Command): Command {
  command
    .argument("<game>", GAME)
    .addOption(WEIGHTS)
    .option("--bet <spot=stake>", "a base bet, repeated for several; in the duel, a stake", collect)
    .option("--purse <amount>", "starting money")
    .option("--max-bet <amount>", "a cap on each stake")
    .option("--goal <amount>", "stop with at least this much")
    .option("--stop-loss <amount>", "risk no more than this much of the purse")
    .option("--rounds <number>", "stop after this many rounds")
    .option("--strategy <name>", `${STRATEGY_NAMES.join(", ")}; repeat it to compare`, collect);
  return withFormats(command).addOption(
    new Option("--by-purse", "print the chance of each final purse, as CSV").conflicts("json"),
  );
}

function addPlanCommands(program: Command): void {
  const solve = withPlan(program.command("solve").description("compute where a betting plan ends up"));
  solve.addOption(
    new Option(
      "--risk <share>",
      "with --rounds: find the least purse with at most this chance of ruin",
    ).conflicts("purse"),
  );
  solve.option("--exact", "wait or refuse, rather than estimate a large plan");
  solve.action(async (game, flags) => (await import("./commands/solve.js")).solveCommand(game, flags));
  withExamples(
    solve,
    "solve chuck-a-luck --bet single:3=5 --goal 200",
    "solve chuck-a-luck --bet big=5 --goal 200 --strategy flat,martingale",
    "solve chuck-a-luck --goal 150 --strategy optimal",
    "solve chuck-a-luck --bet big=5 --goal 150 --stop-loss 40",
    "solve chuck-a-luck --bet big=5 --rounds 200 --risk 5%",
    "solve duel --bet 10",
  );

  const simulate = withPlan(
    program.command("simulate").description("estimate the same by playing it many times"),
  )
    .option("--trials <number>", "how many times to play the plan (default: 100,000)")
    .option("--seed <text>", "the same seed gives the same answer")
    .option("--threads <number>", "worker threads (default: one per processor)")
    .action(async (game, flags) => (await import("./commands/simulate.js")).simulateCommand(game, flags));
  withExamples(simulate, "simulate chuck-a-luck --bet big=5 --rounds 200 --strategy martingale");

  const house = program
    .command("house")
    .description("work out the cash that a table needs")
    .argument("<game>", GAME)
    .addOption(WEIGHTS)
    .requiredOption("--rounds <number>", "throws in the night")
    .option("--bet <spot=stake>", "all the money on a spot at every throw; repeat it", collect)
    .option("--guests <number>", "instead of --bet: guests who bet at random")
    .option("--stake <amount>", "what each of those guests stakes")
    .option("--safety <share>", "the chance that the float is enough (default: 99%)");
  withFormats(house).action(async (game, flags) =>
    (await import("./commands/house.js")).houseCommand(game, flags),
  );
  withExamples(
    house,
    "house chuck-a-luck --bet big=40 --bet triple=30 --rounds 30",
    "house chuck-a-luck --guests 8 --stake 5 --rounds 30 --safety 99.9%",
  );
}

const NOT_A_SANDBOX = "Students' code runs with your own rights, and is not sandboxed.";

const MARK_HELP = `
Submissions are as downloaded from Canvas, Moodle, Blackboard or Gradescope, or
a folder, zip or file for each student. They may be in Java (needs a JDK),
Python (needs python3), TypeScript or JavaScript.
${NOT_A_SANDBOX}`;

const CHECK_HELP = `
A command reads a question on each line, and prints an answer on each line:
  A table   3 3 2 single:3 5   the dice, a spot and a stake. Answer with the net
  A duel    2 2 3              the dice. Answer none, or a score on any scale
--json prints a Gradescope results file.
${NOT_A_SANDBOX}`;

function withMarkingOptions(command: Command, timeout: string): Command {
  return command
    .addOption(WEIGHTS)
    .option("--starter <folder>", "the course's own files, which replace a student's of the same name")
    .option("--points <list>", "what tests are worth, as in single=4,big=2 (default: 1 each)", extend)
    .option("--stakes <list>", "the stakes that a table's bets are asked about (default: 5,2.77,0)", extend)
    .option("--timeout <seconds>", timeout);
}

function addTeachingCommands(program: Command): void {
  const mark = program
    .command("mark")
    .description("mark a class's programs, with a gradebook and feedback")
    .argument("<game>", GAME)
    .argument("<submissions>", "a zip file or a folder")
    .option("--out <folder>", "where to write the gradebook and the feedback", "marks")
    .option("--gradebook <file>", "the course's exported CSV, to be filled in as upload.csv")
    .option("--column <name>", "the assignment's column in that file")
    .addHelpText("after", MARK_HELP);
  withMarkingOptions(mark, "how long one answer may take (default: 5)");
  withFormats(mark).action(async (game, submissions, flags) =>
    (await import("./commands/mark.js")).mark(game, submissions, flags),
  );
  withExamples(
    mark,
    "mark chuck-a-luck submissions.zip",
    "mark duel submissions --starter starter --points scoring=4,order=4",
    'mark duel submissions.zip --gradebook export.csv --column "Dice duel"',
  );

  const check = program
    .command("check")
    .description("test one program against a game's rules")
    .usage("[options] <game> (--submission <path> | -- <command...>)")
    .argument("<game>", GAME)
    .argument("[command...]", "a program and its arguments, started without a shell")
    .option("--submission <path>", "a student's file, folder or zip, in place of a command")
    .addHelpText("after", CHECK_HELP);
  withMarkingOptions(
    check,
    "how long a command has for all its answers (default: 10), or a submission for one (default: 5)",
  );
  withFormats(check).action(async (game, command, flags) =>
    (await import("./commands/check.js")).check(game, command, flags),
  );
  withExamples(
    check,
    "check chuck-a-luck --submission ChuckALuck.java",
    "check my-game.yaml --submission ann.zip --json > results.json",
    "check duel -- python3 answers.py",
  );

  const fair = program
    .command("fair")
    .description("test whether real dice are fair")
    .argument("[file]", "a CSV or text file with a throw on each row, a tally, or a save")
    .addOption(
      new Option("--columns <names>", "the columns that are dice, by heading or number")
        .argParser(extend)
        .conflicts("counts"),
    )
    .option("--counts <tallies>", "how often each face, 1 to 6, came up, in place of a file");
  withFormats(fair).action(async (file, flags) => (await import("./commands/fair.js")).fair(file, flags));
  withExamples(
    fair,
    "fair throws.csv",
    "fair throws.csv --columns Red,Blue",
    "fair my-game.jsonl",
    "fair --counts 8,12,9,11,6,14",
  );
}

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
  addHostCommand(program);
  addOddsCommands(program);
  addPlanCommands(program);
  addTeachingCommands(program);
  return withExamples(program, "", "play duel", "odds chuck-a-luck", "solve duel --bet 10", "web");
}
