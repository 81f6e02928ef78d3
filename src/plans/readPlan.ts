import type { RuleSet } from "../games/RuleSet.js";
import { parseWagers } from "../games/table/parseBets.js";
import { parseMoney } from "../money/amounts.js";
import { parseCount } from "../support/errors.js";
import { looseForm } from "../support/text.js";
import { MAX_ROUNDS, type Plan, refusePlan, type StrategyName } from "./Plan.js";
import { checkStrategy } from "./preparePlan.js";
import { STRATEGY_NAMES } from "./strategies.js";

/** A plan as it was typed, in options or in a form. */
export interface TypedPlan {
  readonly bet?: readonly string[];
  readonly purse?: string;
  readonly maxBet?: string;
  readonly goal?: string;
  readonly rounds?: string;
  readonly strategy?: readonly string[];
}

function readBase(rules: RuleSet, lines: readonly string[]): Pick<Plan, "bets" | "stake"> {
  if (rules.kind === "table") return { bets: lines.flatMap((line) => parseWagers(rules, line)) };
  if (lines.length > 1) refusePlan("The duel takes one base stake.");
  return lines.length === 0 ? {} : { stake: parseMoney(lines[0], rules.currency) };
}

function readStrategy(typed: string): StrategyName {
  const loose = looseForm(typed).replace(/['’]/, "");
  return STRATEGY_NAMES.find((name) => looseForm(name) === loose) ?? checkStrategy(typed);
}

/** One plan for each strategy. In a comparison, the bets are for the strategies that take them. */
export function readPlans(rules: RuleSet, typed: TypedPlan): Plan[] {
  const money = (text: string | undefined): number | undefined =>
    text === undefined ? undefined : parseMoney(text, rules.currency);
  const names = typed.strategy?.length ? typed.strategy.flatMap((list) => list.split(",")) : ["flat"];
  const strategies = names.map(readStrategy);
  const shared: Plan = {
    rules,
    ...readBase(rules, typed.bet ?? []),
    purse: money(typed.purse),
    maxBet: money(typed.maxBet),
    goal: money(typed.goal),
    rounds: typed.rounds === undefined ? undefined : parseCount("Rounds", typed.rounds, MAX_ROUNDS, 0),
  };
  const compared = strategies.some((strategy) => strategy !== "optimal");
  return strategies.map((strategy) => ({
    ...shared,
    strategy,
    ...(strategy === "optimal" && compared && { bets: [] }),
  }));
}
