import { Dice } from "../../../dice/Dice.js";
import { Die } from "../../../dice/Die.js";
import { ALL_ROLLS, ROLL_COUNT } from "../../../dice/rolls.js";
import { seededSource } from "../../../dice/sources.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { house } from "../../../plans/house/house.js";
import { readNight, type TypedNight } from "../../../plans/house/readNight.js";
import type { Plan } from "../../../plans/Plan.js";
import { readPlans, type TypedPlan } from "../../../plans/readPlan.js";
import { simulate } from "../../../plans/simulate.js";
import type { Estimate } from "../../../plans/simulator/estimate.js";
import { type PurseBand, purseBands } from "../../../plans/solver/purseBands.js";
import { type Solution, solve } from "../../../plans/solver/solve.js";
import { parseCount } from "../../../support/counts.js";
import { cappedStakeText, houseRows } from "../../../wording/plans.js";

export interface PlanResult {
  readonly plan: Plan;
  readonly outlook: Solution | Estimate;
  readonly bands?: readonly PurseBand[];
}

/** After so many throws: how often each of the 216 rolls came up. */
export interface Counts {
  readonly throws: number;
  readonly byRoll: readonly number[];
}

const MAX_THROWS = 10_000_000;
const SIMULATED_TRIALS = 20_000;
const FRAMES = 48;
const FRAME_MILLISECONDS = 45;

/** The lab's heavy work. Each task gives a result, or a run of ever fuller ones. */
export const TASKS = {
  async *plan({
    rules,
    typed,
    sampled,
  }: {
    rules: RuleSet;
    typed: TypedPlan;
    sampled: boolean;
  }): AsyncGenerator<PlanResult[]> {
    yield readPlans(rules, typed).map((plan): PlanResult => {
      if (sampled) return { plan, outlook: simulate(plan, { trials: SIMULATED_TRIALS }) };
      const outlook = solve(plan);
      return { plan, outlook, bands: purseBands(plan, outlook) };
    });
  },

  async *house({
    rules,
    typed,
  }: {
    rules: RuleSet;
    typed: TypedNight;
  }): AsyncGenerator<{ figures: ReturnType<typeof houseRows>; note?: string }> {
    const night = readNight(rules, typed);
    yield { figures: houseRows(house(night), night.safety, rules.currency), note: cappedStakeText(night) };
  },

  /** Each frame has a fixed share more throws than the last, so the early swings can be seen. */
  async *throws({ typed, seed }: { typed: string; seed: string }): AsyncGenerator<Counts[]> {
    const wanted = parseCount("Throws", typed, MAX_THROWS);
    const die = new Die(seededSource(seed));
    const keyOf = ({ faces }: Dice): number => 100 * faces[0] + 10 * faces[1] + faces[2];
    const numberOf = new Map(ALL_ROLLS.map((dice, roll) => [keyOf(dice), roll]));
    const byRoll: number[] = Array(ROLL_COUNT).fill(0);
    const frames: Counts[] = [];
    for (let [frame, throws] = [1, 0]; throws < wanted; frame++) {
      const upTo = Math.max(throws + 1, Math.round(wanted ** (frame / FRAMES)));
      for (; throws < upTo; throws++) byRoll[numberOf.get(keyOf(Dice.thrownWith(die))) as number]++;
      frames.push({ throws, byRoll: [...byRoll] });
      yield frames;
      await new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
    }
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends AsyncGenerator<infer Result> ? Result : never;
