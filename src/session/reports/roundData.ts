import type { Faces } from "../../dice/faces.js";
import type { Combination } from "../../games/duel/Combination.js";
import { sumOfDollars } from "../../money/cents.js";
import type { Progress, Round, Step } from "../Progress.js";
import { undoneRound } from "../saveFormat/writeEntries.js";

/** One line of `play --json`: a settled round, or the number of one that was taken back. */
export interface RoundData {
  readonly round?: number;
  readonly undone?: number;
  /** At a table. */
  readonly dice?: Faces;
  /** For the first seat, except at a table with players. */
  readonly net?: number;
  readonly purse?: number;
  /** At a table with players. */
  readonly houseNet?: number;
  readonly players?: readonly { readonly name: string; readonly net: number; readonly purse: number }[];
  /** In a duel, where `human` is the first seat and `computer` the second. */
  readonly stake?: number;
  readonly toss?: number;
  readonly human?: readonly Faces[];
  readonly computer?: readonly Faces[];
  readonly computerPurse?: number;
}

function facesOf(throws: readonly Combination[]): Faces[] {
  return throws.map(({ dice }) => dice.faces);
}

export function houseNetOf({ results }: Round): number {
  return sumOfDollars(results.map(({ net }) => -net));
}

export function roundData({ game, together }: Progress, settled: Round): RoundData {
  const { round, results, throws, turn } = settled;
  if (turn) {
    const { stake, toss, net, purse, computerPurse } = turn;
    const [human, computer] = [facesOf(turn.human), facesOf(turn.computer)];
    return { round, stake, ...(toss !== undefined && { toss }), human, computer, net, purse, computerPurse };
  }
  const dice = throws[0].faces;
  if (!together) return { round, dice, net: results[0].net, purse: results[0].purse };
  const players = results.map(({ seat, net, purse }) => ({ name: game.seats()[seat].name, net, purse }));
  return { round, dice, houseNet: houseNetOf(settled), players };
}

/** The rounds that some steps settled or took back. */
export function roundsIn(progress: Progress, steps: readonly Step[]): RoundData[] {
  return steps.flatMap((step) => {
    if (step.round) return [roundData(progress, step.round)];
    const undone = undoneRound(step);
    return undone ? [{ undone: undone.round }] : [];
  });
}
