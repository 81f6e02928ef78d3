import { capOn, type TableRules } from "../games/table/rules.js";
import { findSpot, labelOf } from "../games/table/spots.js";
import { toDollars } from "../money/cents.js";
import { formatMoney } from "../money/formatMoney.js";
import type { HouseOutlook, Night } from "../plans/house/house.js";
import { type Outlook, type Plan, type PurseChance, QUANTILES, type StrategyName } from "../plans/Plan.js";
import type { PolicyRange } from "../plans/policy.js";
import { termsOf } from "../plans/terms.js";
import { capitalised, counted, grouped, listOf } from "../support/phrases.js";
import { decimal, percent } from "./figures.js";
import { wagerText } from "./table.js";

export const STRATEGY_TEXT: Readonly<Record<StrategyName, string>> = {
  flat: "the same stake every round",
  martingale: "double after a loss",
  paroli: "double after a win, for a short run",
  dalembert: "one more after a loss, one less after a win",
  bold: "just enough to reach the goal",
  optimal: "the bet that makes the goal likeliest",
};

export function strategyTitle(name: StrategyName = "flat"): string {
  return name === "dalembert" ? "D'Alembert" : capitalised(name);
}

export const UNKNOWN_QUANTILE = "A length shown as ? would take too long to work out, so it is left out.";

/** "Chuck-a-luck: $5 on Big, from $100 to a goal of $200, for at most 100 rounds." */
export function planText(plan: Plan): string {
  const { rules, start, goal, rounds } = termsOf(plan);
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const bets = rules.kind === "table" ? (plan.bets ?? []).map((wager) => wagerText(rules, wager)) : [];
  const parts = [
    rules.kind === "duel" ? `a stake of ${money(plan.stake ?? 0)}` : listOf(bets, "and"),
    `from ${money(toDollars(start))}${goal === Infinity ? "" : ` to a goal of ${money(toDollars(goal))}`}`,
    rules.maxBet === undefined ? "" : `maximum bet ${money(rules.maxBet)}`,
    rounds === Infinity ? "" : `for at most ${counted(rounds, "round")}`,
  ];
  return `${rules.name}: ${parts.filter((part) => part !== "").join(", ")}.`;
}

/** Why a plan plays no round at all, or else nothing. */
export function overAtOnceText({ meanRounds, goal, ruin }: Outlook): string {
  if (meanRounds > 0) return "";
  if (goal > 0) return "The purse is already at the goal, so no round is played.";
  return ruin > 0 ? "The purse cannot cover the bets, so no round is played." : "";
}

export type Figure = "goal" | "ruin" | "playing" | "meanRounds" | "meanPurse";

export const FIGURE_LABELS: Readonly<Record<Figure, string>> = {
  goal: "Reaches the goal",
  ruin: "Ruined",
  playing: "Still playing",
  meanPurse: "Mean final purse",
  meanRounds: "Mean rounds",
};

export function figureText(figure: Figure, value: number, currency: string): string {
  if (figure === "meanPurse") return formatMoney(value, currency);
  return figure === "meanRounds" ? decimal(value, 1) : percent(value);
}

/** A row for each figure, and a cell for each outlook. */
export function outlookRows(
  plan: Plan,
  outlooks: readonly Outlook[],
): { label: string; cells: string[]; figure?: Figure }[] {
  const { currency } = plan.rules;
  const cannotHappen = {
    goal: termsOf(plan).goal === Infinity,
    playing: outlooks.every(({ playing }) => playing === 0),
  };
  const figures = (Object.keys(FIGURE_LABELS) as Figure[]).filter(
    (figure) => !cannotHappen[figure as keyof typeof cannotHappen],
  );
  return [
    ...figures.map((figure) => ({
      figure,
      label: FIGURE_LABELS[figure],
      cells: outlooks.map((outlook) => figureText(figure, outlook[figure], currency)),
    })),
    ...QUANTILES.map((quantile) => ({
      label: `${Math.round(100 * Number(quantile))}% over by round`,
      cells: outlooks.map(({ quantiles }) =>
        quantiles[quantile] === null ? "?" : grouped(quantiles[quantile]),
      ),
    })),
  ];
}

function rangeText(from: number, to: number, currency: string): string {
  return [...new Set([from, to])].map((dollars) => formatMoney(dollars, currency)).join(" to ");
}

export function policyRow(
  rules: TableRules,
  { from, to, spot, stake }: PolicyRange,
): [purse: string, bet: string] {
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const { label } = findSpot(rules, spot);
  let bet = `the most allowed on ${label}`;
  if (typeof stake === "number") bet = `${money(stake)} on ${label}`;
  if (typeof stake === "object")
    bet = `enough on ${label} to reach ${money(stake.reach)}, or else the most allowed`;
  return [rangeText(from, to, rules.currency), bet];
}

/** A distribution in about `most` bars of equal width. Far tails join the bars at either end. */
export function purseBars(
  distribution: readonly PurseChance[],
  most: number,
  currency: string,
): { label: string; chance: number }[] {
  let below = 0;
  const body = distribution.filter(({ chance }) => {
    below += chance;
    return below > 0.001 && below - chance < 0.999;
  });
  const [low, high] = [body[0].purse, body[body.length - 1].purse];
  const rough = Math.max(0.01, (high - low) / (most - 1));
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([1, 2, 2.5, 5].find((step) => step * power >= rough) ?? 10);
  const bars = new Map<number, { from: number; to: number; chance: number }>();
  for (const { purse, chance } of distribution) {
    const key =
      distribution.length <= most ? purse : Math.floor(Math.min(high, Math.max(low, purse)) / width + 1e-9);
    const bar = bars.get(key) ?? { from: purse, to: purse, chance: 0 };
    bars.set(key, { from: bar.from, to: purse, chance: bar.chance + chance });
  }
  return [...bars.values()].map(({ from, to, chance }) => ({ label: rangeText(from, to, currency), chance }));
}

/** Each of the house's figures: its name, its value and what it means. */
export function houseRows(
  outlook: HouseOutlook,
  safety: number,
  currency: string,
): [string, string, string][] {
  return [
    [
      "Float",
      formatMoney(outlook.float, currency),
      `cash to start with, enough on ${decimal(100 * safety, 4)}% of nights`,
    ],
    ["Expected take", formatMoney(outlook.meanTake, currency), "what the house gains on average"],
    ["Losing night", percent(outlook.losingChance), "the chance that the house ends down"],
  ];
}

/** Says so if a table's caps hold the guests below the stake that was asked for. */
export function cappedStakeText({ rules, stake = 0 }: Night): string | undefined {
  const capped = rules.bets.filter((bet) => capOn(rules, bet) < stake);
  if (capped.length === 0) return undefined;
  const where = capped.length === rules.bets.length ? "every bet" : listOf(capped.map(labelOf), "and");
  return `On ${where}, a guest stakes only the maximum that is allowed.`;
}
