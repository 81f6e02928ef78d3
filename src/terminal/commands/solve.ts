import { type Answers, answerPlans } from "../../plans/answer.js";
import type { Plan } from "../../plans/Plan.js";
import { readPlans, type TypedPlan } from "../../plans/readPlan.js";
import { type Change, changeThatFits } from "../../plans/solver/changeThatFits.js";
import { solve as solvePlan } from "../../plans/solver/solve.js";
import { TooLargeToSolve } from "../../plans/solver/TooLargeToSolve.js";
import { TridiceError } from "../../support/errors.js";
import { loadGame } from "../loadGame.js";
import { type OutlookFormat, outputOutlooks } from "../reports/outlook.js";

export interface PlanFlags extends TypedPlan, OutlookFormat {}

function optionsFor({ bets, maxBet, goal, rounds }: Change): string {
  const word = (text: string): string => (text.includes(" ") ? `"${text}"` : text);
  if (bets) return bets.map(({ spot, stake }) => `--bet ${word(`${spot}=${stake}`)}`).join(" ");
  if (maxBet) return `--max-bet ${maxBet}`;
  return goal ? `--goal ${goal}` : `--rounds ${rounds}`;
}

/** The refusal, with advice that has been tried in place of its general advice. */
function withTriedAdvice(refusal: TooLargeToSolve, plans: readonly Plan[]): TridiceError {
  const change = changeThatFits(plans);
  if (change === undefined) return refusal;
  const canSimulate = plans.every(({ strategy }) => strategy !== "optimal");
  const advice = `It can be solved with ${optionsFor(change)}${canSimulate ? ", or estimated as it is with simulate" : ""}.`;
  return new TridiceError("too-large", `${refusal.withoutAdvice} ${advice}`);
}

function exactAnswers(plans: readonly Plan[]): Answers {
  return { answers: plans.map((plan) => ({ plan, outlook: solvePlan(plan) })), refusals: [] };
}

export async function solve(game: string, flags: PlanFlags & { readonly exact?: boolean }): Promise<void> {
  const plans = readPlans(await loadGame(game), flags);
  // A script must never take an estimate for an exact figure.
  const mustBeExact = flags.exact || flags.json || flags.csv || flags.byPurse || flags.excel;
  try {
    outputOutlooks(flags, plans, mustBeExact ? exactAnswers(plans) : answerPlans(plans));
  } catch (error) {
    throw error instanceof TooLargeToSolve ? withTriedAdvice(error, plans) : error;
  }
}
