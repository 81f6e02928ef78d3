import type { TableRules } from "../../table/rules.js";

/** The table's minimum, and then the next few round amounts that its cap allows. */
export function chipsFor({ minBet, maxBet = Infinity }: TableRules, count: number): number[] {
  const round = [
    0.05,
    0.25,
    ...[1, 100, 1e4, 1e6, 1e8].flatMap((power) => [power, 5 * power, 10 * power, 25 * power]),
  ];
  return [minBet, ...round.filter((chip) => chip > minBet && chip <= maxBet)].slice(0, count);
}
