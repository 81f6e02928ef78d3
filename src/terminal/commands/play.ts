import { type RuleSet, withPurse } from "../../games/RuleSet.js";
import { parseMoney } from "../../money/amounts.js";
import { checkPlayerNames, splitNames } from "../../session/names.js";
import type { Session } from "../../session/Session.js";
import { TridiceError } from "../../support/errors.js";
import { DiceApp } from "../games/DiceApp.js";
import { Driver } from "../games/Driver.js";
import { Menu } from "../games/Menu.js";
import { type LoopOptions, PlayLoop } from "../games/PlayLoop.js";
import { type GameFlags, loadGame, withWeights } from "../loadGame.js";
import {
  findSave,
  latestUnfinished,
  listSaves,
  NO_SAVES,
  type Reopened,
  reopenSave,
} from "../saves/savedGames.js";

interface PlayFlags extends LoopOptions, GameFlags {
  readonly purse?: string;
  /** Each is a list of names. */
  readonly players?: readonly string[];
}

function funded(rules: RuleSet, { purse }: PlayFlags): RuleSet {
  return purse === undefined ? rules : withPurse(rules, parseMoney(purse, rules.currency));
}

function playersOf(rules: RuleSet, { players }: PlayFlags): string[] | undefined {
  return players && checkPlayerNames(rules, players.flatMap(splitNames));
}

function run(loop: PlayLoop, rules: RuleSet, players?: readonly string[], resumed?: Session): Promise<void> {
  const app = rules.kind === "duel" ? new DiceApp(loop, rules, players) : new Driver(loop, rules, players);
  return app.run(resumed);
}

function carryOn(loop: PlayLoop, reopened: Reopened): Promise<void> {
  if (reopened.loaded.notice) process.stderr.write(`${reopened.loaded.notice}\n`);
  const session = loop.resume(reopened);
  const players = session.progress.together ? session.seats().map(({ name }) => name) : undefined;
  return run(loop, session.rules, players, session);
}

async function playFromMenu(loop: PlayLoop, flags: PlayFlags): Promise<void> {
  const { prompter } = loop;
  const diceChosen = flags.seed !== undefined || flags.dice !== undefined;
  const newGameAsked =
    diceChosen || [flags.purse, flags.save, flags.players, flags.weights].some((flag) => flag !== undefined);
  const menu = new Menu(
    prompter,
    prompter.atTerminal && !newGameAsked ? latestUnfinished(listSaves()) : undefined,
  );
  const chosen = await menu.choose((rules) => funded(withWeights(rules, flags), flags));
  if ("loaded" in chosen) return carryOn(loop, chosen);

  const { rules, withFriends } = chosen;
  const players = playersOf(rules, flags) ?? (withFriends ? await menu.askPlayers(rules) : undefined);
  if (withFriends && !diceChosen && (await menu.askForRealDice())) loop.chooseDice(rules, { dice: "ask" });
  prompter.screen.print([""]);
  return run(loop, rules, players);
}

export async function play(game: string | undefined, flags: PlayFlags): Promise<void> {
  if (game === undefined) return PlayLoop.run(flags, (loop) => playFromMenu(loop, flags));
  const rules = funded(await loadGame(game, flags), flags);
  const players = playersOf(rules, flags);
  return PlayLoop.run(flags, (loop) => run(loop, rules, players));
}

export async function resume(save: string | undefined, flags: PlayFlags): Promise<void> {
  const saves = save === undefined ? listSaves() : [];
  const path = save === undefined ? (latestUnfinished(saves) ?? saves[0])?.path : findSave(save);
  if (path === undefined) throw new TridiceError("bad-save", NO_SAVES);
  return PlayLoop.run(flags, (loop) => carryOn(loop, reopenSave(path)));
}
