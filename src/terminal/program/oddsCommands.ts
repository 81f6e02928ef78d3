import type { Command } from "commander";
import { GAME, withExamples, withFormats } from "./options.js";

export function addOddsCommands(program: Command): void {
  const rules = program
    .command("rules")
    .description("list the games, or print one as a rules file")
    .argument("[game]", GAME)
    .option("--words", "explain the game in words, as for a handout");
  withFormats(rules).action(async (game, flags) => (await import("../commands/rules.js")).rules(game, flags));
  withExamples(rules, "rules", "rules chuck-a-luck > my-game.yaml", "rules chinchirorin --words");

  const odds = program
    .command("odds")
    .description("show a game's exact odds")
    .argument("<game>", GAME)
    .option("--by-roll", "what each of the 216 rolls pays or scores");
  withFormats(odds).action(async (game, flags) => (await import("../commands/odds.js")).odds(game, flags));
  withExamples(odds, "odds chuck-a-luck", "odds chinchirorin", "odds sic-bo --by-roll --csv");

  const tune = program
    .command("tune")
    .description("find the payouts that give a wanted house edge")
    .argument("<game>", GAME)
    .requiredOption("--bet <name>", "the bet to tune; if it has several payouts, the top ones move")
    .requiredOption("--edge <share>", "the house edge, such as 5%, 0.05 or 1/20");
  withFormats(tune).action(async (game, flags) => (await import("../commands/tune.js")).tune(game, flags));
  withExamples(tune, "tune chuck-a-luck --bet triple --edge 5%", "tune sic-bo --bet double --edge 5%");
}
