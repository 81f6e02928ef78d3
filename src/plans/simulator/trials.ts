import { type Cents, toDollars } from "../../money/cents.js";
import { type BaseBet, checkMultiple } from "../BaseBet.js";
import { refuseRunaway, type Situation, type StrategyFunction } from "../Plan.js";
import { endingAt, type PreparedPlan, PURSE_CEILING } from "../preparePlan.js";
import { Decisions, OVER } from "./Decisions.js";
import { MOST_RUNS, type Runs } from "./Runs.js";

interface TrialEnd {
  readonly purse: Cents;
  readonly rounds: number;
}

/** Plays one trial at a time. */
export interface Trials {
  startBlock(block: number): void;
  /** The result holds until the next trial. */
  play(): TrialEnd;
}

/** Only the decisions that are met first get shortcuts, so memory stays constant. */
const DECISIONS_WITH_SHORTCUTS = 2048;

const RUNS_DRAWN_AT_ONCE = 128;

/**
 * Plays trials of a named strategy, in either game. A run is played round by round when it first
 * follows a decision, and its result is kept as a *shortcut* for all the purses with which it goes
 * the same way. Shortcuts change the speed and never the result.
 *
 * This is a closure rather than a class, as V8 then drops most of its checks on the arrays.
 */
export function namedStrategyTrials(plan: PreparedPlan, runs: Runs, mostRounds: number): Trials {
  const decisions = new Decisions(plan);
  const trial = { purse: plan.start, rounds: 0, decision: decisions.opening, runsUsed: 0 };
  const drawn = new Int32Array(RUNS_DRAWN_AT_ONCE);

  // Each decision has a row of shortcuts, one for each run. Until one is filled in, it suits no purse.
  /** Three amounts to a shortcut: the lowest purse that it suits, the first that is too high, and its net. */
  const amounts = new Float64Array(3 * DECISIONS_WITH_SHORTCUTS * MOST_RUNS);
  /** The start of the row that it leads to, plus the rounds that it takes in the low byte. */
  const leadsTo = new Int32Array(DECISIONS_WITH_SHORTCUTS * MOST_RUNS);

  /** The hot loop: takes one run after another while each has a shortcut. */
  function takeShortcuts(): void {
    // Each `| 0` changes nothing, but spares the compiler a check for overflow.
    let roundsLeft = (mostRounds - trial.rounds) | 0;
    let row = (trial.decision.id * MOST_RUNS) | 0;
    let used = trial.runsUsed | 0;
    let { purse } = trial;
    for (; used < drawn.length; used = (used + 1) | 0) {
      const shortcut = row | drawn[used];
      const at = Math.imul(3, shortcut);
      const onward = leadsTo[shortcut];
      const rounds = onward & 0xff;
      if (purse < amounts[at] || purse >= amounts[(at + 1) | 0] || rounds > roundsLeft) break;
      purse += amounts[(at + 2) | 0];
      roundsLeft = (roundsLeft - rounds) | 0;
      row = onward & ~0xff;
    }
    trial.purse = purse;
    trial.rounds = mostRounds - roundsLeft;
    trial.decision = decisions.withId(row / MOST_RUNS);
    trial.runsUsed = used;
  }

  function playRoundByRound(run: number): void {
    const outcomes = runs.outcomesIn(run);
    const roundsLeft = mostRounds - trial.rounds;
    const first = trial.decision;
    let decision = first;
    let net = 0;
    let rounds = 0;
    // The starting purses that would have led to all the same decisions.
    let lowest = first.lowestPurse;
    let highest = first.highestPurse;
    while (rounds < outcomes.length && rounds < roundsLeft && decision.id !== OVER) {
      const outcome = outcomes[rounds++];
      net += decision.nets[outcome];
      decision = decisions.at(decision.next[outcome], trial.purse + net);
      lowest = Math.max(lowest, decision.lowestPurse - net);
      highest = Math.min(highest, decision.highestPurse - net);
    }
    trial.purse += net;
    trial.rounds += rounds;
    trial.decision = decision;

    if (rounds === roundsLeft || Math.max(first.id, decision.id) >= DECISIONS_WITH_SHORTCUTS) return;
    const shortcut = first.id * MOST_RUNS + run;
    // Of two shortcuts for the same run, the one that suits more purses stays.
    if (highest + 1 - lowest < amounts[3 * shortcut + 1] - amounts[3 * shortcut]) return;
    amounts[3 * shortcut] = lowest;
    amounts[3 * shortcut + 1] = highest + 1;
    amounts[3 * shortcut + 2] = net;
    leadsTo[shortcut] = decision.id * MOST_RUNS + rounds;
  }

  const goesOn = (): boolean => trial.decision.id !== OVER && trial.rounds < mostRounds;

  return {
    startBlock(block: number): void {
      runs.startBlock(block);
      trial.runsUsed = drawn.length;
    },
    play() {
      trial.purse = plan.start;
      trial.rounds = 0;
      trial.decision = decisions.opening;
      while (goesOn()) {
        if (trial.runsUsed === drawn.length) {
          runs.drawInto(drawn);
          trial.runsUsed = 0;
        }
        if (trial.decision.id < DECISIONS_WITH_SHORTCUTS) takeShortcuts();
        if (goesOn() && trial.runsUsed < drawn.length) playRoundByRound(drawn[trial.runsUsed++]);
      }
      return trial;
    },
  };
}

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
