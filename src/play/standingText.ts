import { formatMoney, formatNet } from "../money/formatMoney.js";
import { counted, grouped } from "../support/phrases.js";
import type { Glance } from "./journal/glance.js";
import type { Play } from "./plays.js";
import { expectationOf, standingOf } from "./standing.js";

export const PLAY_MONEY = "All money here is play money.";

export function roundWord({ kind }: Pick<Play, "kind">): string {
  return kind === "duel" ? "turn" : "round";
}

/** The game so far, in two sentences. */
export function summaryText(play: Play): string[] {
  const { rounds, won, lost, start, purse, net, highest, lowest } = standingOf(play);
  const { currency } = play.game.rules;
  const money = (dollars: number): string => formatMoney(dollars, currency);
  if (rounds === 0) return [`No ${roundWord(play)}s played. Your purse is ${money(purse)}.`];
  const level = `${grouped(rounds - won - lost)} ${play.kind === "duel" ? "cancelled" : "level"}`;
  return [
    `${counted(rounds, roundWord(play))}: ${grouped(won)} won, ${grouped(lost)} lost${rounds > won + lost ? `, ${level}` : ""}.`,
    `Your purse went from ${money(start)} to ${money(purse)} (${formatNet(net, currency)}). ` +
      `High ${money(highest)}, low ${money(lowest)}.`,
  ];
}

/** The result beside what the odds expected. */
export function expectationText(play: Play): string {
  const { currency } = play.game.rules;
  const { mean, deviation } = expectationOf(play);
  const { net } = standingOf(play);
  const luck = deviation === 0 ? 0 : (net - mean) / deviation;
  const size = Math.abs(luck) < 2 ? "" : "very ";
  const verdict = Math.abs(luck) < 1 ? "ordinary luck" : `${size}${luck > 0 ? "good" : "bad"} luck`;
  return (
    `On these stakes the odds expected ${formatNet(mean, currency)}, with a standard deviation of ` +
    `${formatMoney(deviation, currency)}. Your ${formatNet(net, currency)} is ${verdict}.`
  );
}

/** "Duel, Ann against Hal: 12 turns, purse $90" */
export function glanceText({ game, players, rounds, purse, currency, over }: Glance): string {
  const played = counted(rounds, roundWord({ kind: players ? "duel" : "table" }));
  const title = players ? `${game}, ${players.join(" against ")}` : game;
  return `${title}: ${played}, purse ${formatMoney(purse, currency)}${over ? ", finished" : ""}`;
}
