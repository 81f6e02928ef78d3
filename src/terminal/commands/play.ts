import { parseFaces } from "../../dice/faces.js";
import { BUILT_IN } from "../../games/builtIn/builtIn.js";
import { type RuleSet, withPurse } from "../../games/RuleSet.js";
import { parseMoney } from "../../money/parseMoney.js";
import type { Replayed } from "../../play/Session.js";
import { glanceText, PLAY_MONEY } from "../../play/standingText.js";
import { quote } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";
import { leave } from "../dialogue/Dialogue.js";
import { DiceApp } from "../games/DiceApp.js";
import { Driver } from "../games/Driver.js";
import { Sitting } from "../games/Sitting.js";
import type { SittingOptions } from "../games/SittingOptions.js";
import { loadGame } from "../loadGame.js";
import { findSave, listSaves, NO_SAVES } from "../saves/folder.js";
import type { Reopened } from "../saves/reading.js";
import { columns } from "../screen/columns.js";
import { drawDice } from "../screen/pips.js";

export interface PlayFlags {
  readonly seed?: string;
  readonly dice?: string;
  readonly purse?: string;
  readonly save?: string | false;
  readonly json?: boolean;
}

/** Loaded only when there is a save to read, which keeps a new game's start-up short. */
function saveReader(): Promise<typeof import("../saves/reading.js")> {
  return import("../saves/reading.js");
}

function sittingOptions({ seed, dice, save, json }: PlayFlags): SittingOptions {
  if (save === "") throw new TridiceError("bad-option", "--save needs the name of a file.");
  if (dice === undefined) return { seed, save, json };
  const faces = /^\s*ask\s*$/i.test(dice) ? "ask" : parseFaces(dice);
  if (faces.length === 0)
    throw new TridiceError("bad-option", '--dice needs faces, such as "3 3 2, 4 5 6", or ask.');
  return { seed, dice: faces, save, json };
}

function funded(rules: RuleSet, { purse }: PlayFlags): RuleSet {
  return purse === undefined ? rules : withPurse(rules, parseMoney(purse, rules.currency));
}

function playNew(sitting: Sitting, rules: RuleSet): Promise<void> {
  return rules.kind === "duel" ? new DiceApp(sitting, rules).run() : new Driver(sitting, rules).run();
}

function carryOn(sitting: Sitting, { loaded, file }: Reopened): Promise<void> {
  if (loaded.notice) process.stderr.write(`${loaded.notice}\n`);
  const { play } = loaded;
  const replayed = <Game extends Replayed["play"]>(game: Game): Replayed<Game> => ({ ...loaded, play: game });
  return play.kind === "duel"
    ? new DiceApp(sitting, play.game.rules).run(sitting.resume(replayed(play), file))
    : new Driver(sitting, play.game.rules).run(sitting.resume(replayed(play), file));
}

async function pickAndPlay(sitting: Sitting, flags: PlayFlags): Promise<void> {
  const { screen, atTerminal } = sitting.dialogue;
  const newGameAsked = [flags.seed, flags.dice, flags.purse, flags.save].some((flag) => flag !== undefined);
  const saves = atTerminal && !newGameAsked ? listSaves() : [];
  const latest = saves.length > 0 ? (await saveReader()).latestUnfinished(saves) : undefined;
  const glance = latest?.glance;
  const rows = BUILT_IN.map(({ about, rules }, at) => [String(at + 1), rules.name, about]);
  if (latest) rows.unshift(["c", "Carry on", glance ? glanceText(glance) : "A save that may be damaged"]);
  const menu = (): void => screen.print(["", ...columns(screen, "rll", rows), ""]);

  const read = async (text: string): Promise<RuleSet | Reopened> => {
    const answer = text.trim();
    if (latest && /^(c|carry on|y|yes)?$/i.test(answer)) return (await saveReader()).reopenSave(latest.path);
    if (/^\d*$/.test(answer) && !BUILT_IN[Number(answer) - 1]) {
      throw new TridiceError(
        "bad-option",
        `${quote(answer)} is not on the menu. Choose 1 to ${BUILT_IN.length}.`,
      );
    }
    const listed = BUILT_IN.find(({ rules }, at) =>
      [String(at + 1), rules.name.toLowerCase()].includes(answer.toLowerCase()),
    );
    return funded(listed?.rules ?? (await loadGame(answer)), flags);
  };
  screen.print(
    drawDice(
      screen,
      [4, 5, 6],
      [
        { text: "Tridice", style: "bold" },
        { text: "Three-dice betting games." },
        { text: PLAY_MONEY, style: "dim" },
      ],
    ),
  );
  menu();
  const question = `Which game? 1 to ${BUILT_IN.length}, a rules file, or quit${latest ? " [Enter: carry on]" : ""}`;
  const picked = await sitting.dialogue.ask(question, read, { help: menu, q: leave });
  screen.print([""]);
  await ("loaded" in picked ? carryOn(sitting, picked) : playNew(sitting, picked));
}

export async function play(game: string | undefined, flags: PlayFlags): Promise<void> {
  const rules = game === undefined ? undefined : funded(await loadGame(game), flags);
  await Sitting.run(sittingOptions(flags), (sitting) =>
    rules ? playNew(sitting, rules) : pickAndPlay(sitting, flags),
  );
}

export async function resume(save: string | undefined, flags: PlayFlags): Promise<void> {
  const saves = save === undefined ? listSaves() : [];
  const path =
    save === undefined ? ((await saveReader()).latestUnfinished(saves) ?? saves[0])?.path : findSave(save);
  if (path === undefined) throw new TridiceError("bad-save", NO_SAVES);
  await Sitting.run(sittingOptions(flags), async (sitting) =>
    carryOn(sitting, (await saveReader()).reopenSave(path)),
  );
}
