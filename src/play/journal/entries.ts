import { rulesToData } from "../../rulesFile/rulesToData.js";
import type { DiceSetting } from "../DiceSupply.js";
import { isDuelRound, type Move, type Round, type Step } from "../moves.js";
import type { Play } from "../plays.js";

export const FORMAT = "tridice-save";
export const VERSION = 1;

/** Over a million rounds at a table, or half a million turns of a duel. */
export const MAX_SAVE_BYTES = 200_000_000;

export function headerEntry(play: Play, dice: DiceSetting, started: Date): object {
  const names = play.kind === "duel" && {
    human: play.game.getPlayer("human").getName(),
    computer: play.game.getPlayer("computer").getName(),
  };
  return {
    format: FORMAT,
    version: VERSION,
    started: started.toISOString(),
    rules: rulesToData(play.game.rules),
    names: names || undefined,
    purses: play.startingPurses,
    dice,
  };
}

function moveEntry(move: Move): object {
  switch (move.type) {
    case "stake":
      return { stake: move.stake };
    case "bets":
      return { bets: move.bets.map(({ spot, stake }) => [spot, stake]) };
    case "toss":
      return { toss: move.face };
    case "throw":
      return { throw: move.dice.faces };
    case "choice":
      return { choice: move.choice };
  }
}

/** What the line that settles a round says of it. */
export function resultEntry(round: Round): Record<string, number | undefined> {
  const computerPurse = isDuelRound(round) ? round.computerPurse : undefined;
  return { round: round.round, net: round.net, purse: round.purse, computerPurse };
}

/** A move and its result share a line, so no cut can leave one without the other. */
export function stepEntry({ move, round }: Step, gameOver: boolean): object {
  if (!round) return moveEntry(move);
  return { ...moveEntry(move), ...resultEntry(round), over: gameOver || undefined };
}
