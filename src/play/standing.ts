import { turnChances } from "../games/duel/chances.js";
import { netsOf, type Outcomes, outcomesOf } from "../games/table/outcomes.js";
import { place } from "../games/table/wagers.js";
import { sumOfDollars, toDollars } from "../money/cents.js";
import { type DuelPlay, type Play, pursesOf, type TablePlay } from "./plays.js";

/** How a game has gone for the person. Money is in dollars. */
export interface Standing {
  readonly rounds: number;
  readonly won: number;
  readonly lost: number;
  readonly start: number;
  readonly purse: number;
  readonly net: number;
  readonly highest: number;
  readonly lowest: number;
}

/** The mean and the standard deviation of the net, for the stakes that were really placed. */
export interface Expectation {
  readonly mean: number;
  readonly deviation: number;
}

type Moments = readonly [mean: number, variance: number];

export function standingOf(play: Play): Standing {
  const purses = pursesOf(play);
  const [start, purse] = [purses[0], purses[purses.length - 1]];
  return {
    rounds: play.rounds.length,
    won: play.rounds.filter(({ net }) => net > 0).length,
    lost: play.rounds.filter(({ net }) => net < 0).length,
    start,
    purse,
    net: sumOfDollars([purse, -start]),
    highest: purses.reduce((most, next) => Math.max(most, next)),
    lowest: purses.reduce((least, next) => Math.min(least, next)),
  };
}

function momentsOf(nets: readonly number[], chances: readonly number[]): Moments {
  const mean = nets.reduce((sum, net, at) => sum + net * chances[at], 0);
  return [mean, nets.reduce((sum, net, at) => sum + (net - mean) ** 2 * chances[at], 0)];
}

function duelMoments({ game, rounds }: DuelPlay): Moments[] {
  const { win, tie, lose } = turnChances(game.rules);
  return rounds.map(({ stake }) => momentsOf([stake, 0, -stake], [win, tie, lose]));
}

function tableMoments({ game, rounds }: TablePlay): Moments[] {
  const known = new Map<string, Outcomes>();
  return rounds.map(({ bets }) => {
    const placed = place(game.rules, bets);
    const key = bets.map(({ spot }) => spot).join();
    const outcomes = known.get(key) ?? outcomesOf(placed.map(({ spot }) => spot));
    known.set(key, outcomes);
    return momentsOf(netsOf(outcomes, placed).map(toDollars), outcomes.chances);
  });
}

export function expectationOf(play: Play): Expectation {
  const moments = play.kind === "duel" ? duelMoments(play) : tableMoments(play);
  return {
    mean: moments.reduce((sum, [mean]) => sum + mean, 0),
    deviation: Math.sqrt(moments.reduce((sum, [, variance]) => sum + variance, 0)),
  };
}
