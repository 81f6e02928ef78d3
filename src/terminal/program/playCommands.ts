import { type Command, Option } from "commander";
import { collect, GAME, SAVE, withExamples, withFormats } from "./options.js";

/** Fixed, because the browser keeps its saved games by address. */
const DEFAULT_PORT = "4560";

function withDice(command: Command): Command {
  return command
    .addOption(new Option("--seed <text>", "the same seed and answers give the same game").conflicts("dice"))
    .option("--dice <faces>", 'faces to use in order, or "ask" to type in real dice')
    .option("--json", "a line of JSON per round on stdout; the dialogue on stderr");
}

export function addPlayCommands(program: Command): void {
  const play = program.command("play").description("play a game").argument("[game]", GAME);
  withDice(play)
    .option("--players <names>", "several people, as Ann,Bob,Cy; in a duel, two", collect)
    .option("--purse <amount>", "starting money, for each player")
    .option("--save <file>", "record the game in this new file")
    .option("--no-save", "do not record the game")
    .action(async (game, flags) => (await import("../commands/play.js")).play(game, flags));
  withExamples(
    play,
    "play duel",
    "play chuck-a-luck --purse 500",
    "play duel-reroll --players Ann,Bob",
    "play sic-bo --players Ann,Bob,Cy --dice ask",
  );

  const resume = program
    .command("resume")
    .description("carry on a saved game")
    .argument("[save]", `${SAVE}; by default the latest unfinished game`);
  withDice(resume).action(async (save, flags) => (await import("../commands/play.js")).resume(save, flags));
  withExamples(resume, "resume", "resume my-game.jsonl");

  const history = program
    .command("history")
    .description("list the saved games, or one game's rounds")
    .argument("[save]", SAVE);
  withFormats(history).action(async (save, flags) =>
    (await import("../commands/history.js")).history(save, flags),
  );
  withExamples(history, "history", "history my-game.jsonl --csv");

  const standings = program
    .command("standings")
    .description("add up the players of one saved game or several")
    .argument("<saves...>", `each is ${SAVE}`);
  withFormats(standings).action(async (saves, flags) =>
    (await import("../commands/standings.js")).standings(saves, flags),
  );
  withExamples(
    standings,
    "standings table-1.jsonl table-2.jsonl",
    "standings night.jsonl --excel > winners.csv",
  );

  const web = program
    .command("web")
    .description("open the games and the odds lab in a browser")
    .option("--port <number>", "the port on 127.0.0.1; 0 takes a free one", DEFAULT_PORT)
    .option("--no-open", "only print the address")
    .action(async (flags) => (await import("../commands/web.js")).web(flags));
  withExamples(web, "web", "web --port 0 --no-open");
}
