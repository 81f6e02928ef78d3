import type { Cents } from "../../money/cents.js";
import { refuseRunaway } from "../Plan.js";
import { endingAt, type PreparedPlan, PURSE_CEILING } from "../preparePlan.js";
import type { State } from "../StateMachine.js";

/** What a strategy does in one round, and the purses with which it does the same. */
export interface Decision {
  /** Counts up from 1 in the order that decisions are met, and is `MOST_KEPT` for one that is not kept. */
  readonly id: number;
  readonly lowestPurse: Cents;
  readonly highestPurse: Cents;
  /** For each outcome: the net, and the decisions that can follow. */
  readonly nets: readonly Cents[];
  readonly next: readonly StateDecisions[];
}

/** One state's decisions: the usual one, when the purse can afford it, and one for each purse that cannot. */
interface StateDecisions {
  readonly state: State;
  usual: Decision | undefined;
  byPurse: Map<Cents, Decision> | undefined;
}

/** The id of the decision to stop, at the goal or at ruin. */
export const OVER = 0;

const MOST_KEPT = 1 << 16;

/** A strategy's decisions, each worked out once. Their number is capped, so memory stays constant. */
export class Decisions {
  readonly opening: Decision;
  readonly #plan: PreparedPlan;
  readonly #kept: Decision[];
  readonly #byState = new Map<State, StateDecisions>();
  readonly #ruin: Decision;
  readonly #goal: Decision;

  constructor(plan: PreparedPlan) {
    this.#plan = plan;
    this.#ruin = { id: OVER, lowestPurse: 0, highestPurse: plan.leastPurse - 1, nets: [], next: [] };
    this.#goal = { id: OVER, lowestPurse: plan.goal, highestPurse: Infinity, nets: [], next: [] };
    this.#kept = [this.#ruin];
    this.opening = this.at(this.#decisionsOf(plan.machine.opening), plan.start);
  }

  withId(id: number): Decision {
    return this.#kept[id];
  }

  at(known: StateDecisions, purse: Cents): Decision {
    const { usual } = known;
    if (usual && purse >= usual.lowestPurse && purse <= usual.highestPurse) return usual;
    const ending = endingAt(this.#plan, purse);
    if (ending !== "playing") return ending === "goal" ? this.#goal : this.#ruin;
    return known.byPurse?.get(purse) ?? this.#workOut(known, purse);
  }

  #decisionsOf(state: State): StateDecisions {
    const known = this.#byState.get(state) ?? { state, usual: undefined, byPurse: undefined };
    if (this.#kept.length < MOST_KEPT) this.#byState.set(state, known);
    return known;
  }

  #workOut(known: StateDecisions, purse: Cents): Decision {
    const { machine, goal, rules } = this.#plan;
    if (purse > PURSE_CEILING) refuseRunaway(rules);
    const [lowest, highest] = machine.pursesFor(known.state) ?? [Infinity, 0];
    const isUsual = purse >= lowest && purse <= highest;
    const hasRoom = this.#kept.length < MOST_KEPT;
    const placed = machine.fit(known.state, purse);
    const nets = machine.nets(placed, purse);
    const decision: Decision = {
      id: this.#kept.length,
      lowestPurse: isUsual ? lowest : purse,
      highestPurse: isUsual ? Math.min(highest, goal - 1, PURSE_CEILING) : purse,
      nets,
      next: nets.map((net) => this.#decisionsOf(machine.next(placed, net))),
    };
    if (!hasRoom) return decision;
    this.#kept.push(decision);
    if (isUsual) known.usual = decision;
    else known.byPurse = (known.byPurse ?? new Map()).set(purse, decision);
    return decision;
  }
}
