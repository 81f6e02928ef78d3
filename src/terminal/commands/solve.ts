import { solve as solvePlan } from "../../analysis/solve.js";
import { readPlans, type TypedPlan } from "../../plan/readPlan.js";
import { loadGame } from "../loadGame.js";
import { outlookReport } from "../reports/outlook.js";
import { type Format, output } from "../reports/output.js";

export interface PlanFlags extends TypedPlan, Format {
  readonly byPurse?: boolean;
}

export async function solve(game: string, flags: PlanFlags): Promise<void> {
  const plans = readPlans(await loadGame(game), flags);
  output(
    flags,
    outlookReport(
      plans,
      plans.map((plan) => solvePlan(plan)),
      flags.byPurse,
    ),
  );
}
