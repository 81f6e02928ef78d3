/** Which names several players may have. */
import { checkNameIsFree, nameKey } from "../games/Game.js";
import { checkPlayerCount } from "../games/openGame.js";
import type { RuleSet } from "../games/RuleSet.js";
import { readsAsBet } from "../games/table/parseBets.js";
import type { TableRules } from "../games/table/rules.js";
import { COMMAND_WORDS } from "../games/table/words.js";
import { refuseOption } from "../support/errors.js";
import { quote } from "../support/text.js";
import { parseName } from "./names.js";
import type { Progress } from "./Progress.js";

function readsAsOrder(rules: TableRules, text: string): boolean {
  // Max is a common name. While he plays, the amount `max` is refused instead.
  return text !== "max" && (COMMAND_WORDS.includes(text) || readsAsBet(rules, text));
}

/** At a table a name is typed before each bet, so it must not be taken for anything else. */
function checkTypeable(rules: TableRules, name: string, others: readonly string[]): void {
  const key = nameKey(name);
  const refuseName = (fault: string): never =>
    refuseOption(`${quote(name)} cannot be a name here: ${fault}.`);
  if (/[,;:]/.test(key)) refuseName("a comma, a semicolon or a colon would end it");
  if (/(^| )\p{Sc}?[-+]?[\d.]+\p{Sc}?$/u.test(key))
    refuseName("it ends in a number, which would be read as an amount");
  if (/^(join|leave|throw) |^\?$/.test(key) || readsAsOrder(rules, key)) {
    refuseName("it could be read as a bet or a command. Add an initial or a surname");
  }
  for (const other of others) {
    const [shorter, longer] = [key, nameKey(other)].sort((one, two) => one.length - two.length);
    if (longer.startsWith(`${shorter} `) && readsAsOrder(rules, longer.slice(shorter.length + 1))) {
      refuseName(`beside ${quote(other)}, a line could be read as either player's bet`);
    }
  }
}

/** The name of one of several players, tidied, or a refusal. */
export function checkPlayerName(rules: RuleSet, text: string, others: readonly string[]): string {
  const name = parseName(text).replace(/\s+/g, " ");
  if (name === "") refuseOption("Each player needs a name.");
  checkNameIsFree(name, others);
  if (rules.kind === "table") checkTypeable(rules, name, others);
  return name;
}

export function checkPlayerNames(rules: RuleSet, players: readonly string[]): string[] {
  if (!Array.isArray(players) || players.length === 0)
    refuseOption("Name the players, such as Ann, Bob, Cy.");
  checkPlayerCount(rules, players.length);
  const names: string[] = [];
  for (const player of players) names.push(checkPlayerName(rules, player, names));
  return names;
}

/** The name of someone who joins a game, or comes back to it. */
export function checkJoiningName({ game }: Progress, name: string): string {
  const key = nameKey(parseName(name));
  const others = game.seats().filter((seat) => seat.present || nameKey(seat.name) !== key);
  return checkPlayerName(
    game.rules,
    name,
    others.map((seat) => seat.name),
  );
}
