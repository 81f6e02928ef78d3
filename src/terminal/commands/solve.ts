import { readPlans, type TypedPlan } from "../../plans/readPlan.js";
import { solve as solvePlan } from "../../plans/solver/solve.js";
import { loadGame } from "../loadGame.js";
import { outputOutlooks } from "../reports/outlook.js";
import type { Format } from "../reports/output.js";

export interface PlanFlags extends TypedPlan, Format {
  readonly byPurse?: boolean;
}

export async function solve(game: string, flags: PlanFlags): Promise<void> {
  const plans = readPlans(await loadGame(game), flags);
  outputOutlooks(
    flags,
    plans,
    plans.map((plan) => solvePlan(plan)),
  );
}
