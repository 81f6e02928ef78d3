import { type Cents, toDollars } from "../../money/cents.js";
import { type BaseBet, checkMultiple } from "../BaseBet.js";
import type { Situation, StrategyFunction } from "../Plan.js";
import { endingAt, type PreparedPlan, PURSE_CEILING } from "../preparePlan.js";
import { refuseRunaway } from "../refusals.js";
import type { Runs } from "./Runs.js";
import type { TrialEnd, Trials } from "./Simulator.js";

/** Plays trials of a strategy that is the user's own function, asking it before every round. */
export function ownStrategyTrials(
  plan: PreparedPlan,
  runs: Runs,
  mostRounds: number,
  baseBet: BaseBet,
  choose: StrategyFunction,
): Trials {
  const drawn = new Int32Array(1);

  function askStake(purse: Cents, round: number, last: Situation["last"]): Cents {
    if (purse > PURSE_CEILING) refuseRunaway(plan.rules);
    const multiple = choose({ round, purse: toDollars(purse), last });
    return baseBet.stake(checkMultiple(multiple), purse);
  }

  function play(): TrialEnd {
    let [purse, rounds] = [plan.start, 0];
    let last: Situation["last"];
    const goesOn = (): boolean => rounds < mostRounds && endingAt(plan, purse) === "playing";
    while (goesOn()) {
      runs.drawInto(drawn);
      for (const outcome of runs.outcomesIn(drawn[0])) {
        if (!goesOn()) break;
        const stake = askStake(purse, ++rounds, last);
        const net = baseBet.nets(stake, purse)[outcome];
        purse += net;
        last = { multiple: baseBet.multipleOf(stake), net: toDollars(net) };
      }
    }
    return { purse, rounds };
  }

  return { startBlock: (block) => runs.startBlock(block), play };
}
