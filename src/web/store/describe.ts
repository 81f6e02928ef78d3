import type { RuleSet } from "../../games/RuleSet.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { sumOfDollars } from "../../money/cents.js";
import { labelsOf, namesText } from "../../session/names.js";
import type { Progress } from "../../session/Progress.js";
import { counted } from "../../support/text.js";

/** A game in a few words, for lists. It is stored beside the save, so that a list need not replay any. */
export interface Description {
  readonly game: string;
  /** Missing if the game is damaged. */
  readonly kind?: RuleSet["kind"];
  /** "Ann against Hal". Empty for someone alone at a table. */
  readonly players: string;
  /** "12 turns, purse $90" */
  readonly state: string;
  /** "Ann won" or "A turn is open", where there is such a thing to say. */
  readonly status: string;
  readonly isOver: boolean;
  /** Whether it is for several people. */
  readonly isShared?: boolean;
}

function moneyText({ game, together }: Progress): string {
  const { currency } = game.rules;
  if (!together) return `purse ${formatMoney(game.seats()[0].purse, currency)}`;
  const nets = game.seats().map(({ purse, brought }) => sumOfDollars([purse, -brought]));
  const best = Math.max(...nets);
  const leader = nets.indexOf(best);
  if (leader !== nets.lastIndexOf(best)) return "level at the top";
  return `${game.labelOf(leader)} best at ${formatNet(best, currency)}`;
}

function statusText(progress: Progress): string {
  const { game } = progress;
  const seats = game.seats();
  const { type } = progress.awaiting();
  if (game.rules.kind === "table") {
    if (type === "over") return "The house won";
    return seats.some(({ bets }) => bets.length > 0) ? "Bets are down" : "";
  }
  if (type === "over") return `${game.labelOf(seats[0].purse > seats[1].purse ? 0 : 1)} won`;
  return type === "stake" ? "" : "A turn is open";
}

/** It is written with every move, so it looks at the seats and never at the rounds gone by. */
export function describe(progress: Progress): Description {
  const { game, rounds } = progress;
  return {
    game: game.rules.name,
    kind: game.rules.kind,
    players: namesText(labelsOf(game), game.roundName),
    state: `${counted(rounds.length, game.roundName)}, ${moneyText(progress)}`,
    status: statusText(progress),
    isOver: progress.awaiting().type === "over",
    isShared: progress.together,
  };
}

/** "Duel: Ann against Hal" */
export function titleOf({ game, players }: Description): string {
  return players === "" ? game : `${game}: ${players}`;
}
