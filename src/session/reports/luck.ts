import type { PossibleNets } from "../../games/Outcome.js";
import { CENTS_PER_DOLLAR, sumOfDollars } from "../../money/cents.js";
import { type Luck, luckOf } from "../../odds/luck.js";
import type { Progress } from "../Progress.js";

/** How likely one seat's result was, on the bets that it really made. */
export function luckOfSeat({ game, rounds }: Progress, seat: number): Luck {
  function* roundsStaked(): Generator<PossibleNets> {
    for (const round of rounds) {
      const result = round.results.find((each) => each.seat === seat);
      if (result && result.stake > 0) yield game.possibleNets(round, result);
    }
  }
  const { purse, brought } = game.seats()[seat];
  return luckOf(roundsStaked(), Math.round(sumOfDollars([purse, -brought]) * CENTS_PER_DOLLAR));
}
