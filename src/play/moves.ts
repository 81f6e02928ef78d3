import type { TurnResult } from "../games/duel/DiceGame.js";
import type { Awaited, TurnEvent } from "../games/duel/turn.js";
import type { RoundResult } from "../games/table/TableGame.js";
import type { Wager } from "../games/table/wagers.js";

/** One thing that happens in a game, whether a player or the dice decide it. */
export type Move =
  | { readonly type: "stake"; readonly stake: number }
  | { readonly type: "bets"; readonly bets: readonly Wager[] }
  | TurnEvent;

export type DuelRound = TurnResult & { readonly round: number };
export type TableRound = RoundResult & { readonly round: number };
export type Round = DuelRound | TableRound;

/** A move as it is reported. */
export interface Step<Settled extends Round = Round> {
  readonly move: Move;
  /** In the duel: what the turn was waiting for, which says whose move it was. */
  readonly awaited?: Awaited;
  /** The round that the move settled. */
  readonly round?: Settled;
}

export function isDuelRound(round: Round): round is DuelRound {
  return "computerPurse" in round;
}

/** A settled round as `--json` prints it. */
export function roundToData(round: Round): object {
  const { net, purse } = round;
  if (!isDuelRound(round)) return { round: round.round, dice: round.dice.faces, net, purse };
  const [human, computer] = [round.human, round.computer].map((throws) =>
    throws.map(({ dice }) => dice.faces),
  );
  const { stake, toss, computerPurse } = round;
  return { round: round.round, stake, toss, human, computer, net, purse, computerPurse };
}
