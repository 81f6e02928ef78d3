import type { TableRules } from "../../games/table/rules.js";
import { formatMoney } from "../../money/formatMoney.js";

const ROUND_AMOUNTS: readonly number[] = [
  0.05,
  0.25,
  ...[1, 100, 1e4, 1e6, 1e8].flatMap((power) => [power, 5 * power, 10 * power, 25 * power]),
];
const SIZES = [
  [1e9, "B"],
  [1e6, "M"],
  [1e3, "k"],
] as const;

/** The table's minimum, and round amounts spread from there to the most that can be staked. */
export function chipsFor({ minBet, maxBet = Infinity, purse }: TableRules, count: number): number[] {
  const allowed = [
    minBet,
    ...ROUND_AMOUNTS.filter((chip) => chip > minBet && chip <= Math.min(maxBet, purse)),
  ];
  if (allowed.length <= count) return allowed;
  return Array.from(
    { length: count },
    (_, at) => allowed[Math.floor((at * (allowed.length - 1)) / (count - 1))],
  );
}

/** Short enough for a chip: "$5", "$2.5k", or "100" when the currency is a word. */
export function chipText(dollars: number, currency: string): string {
  const symbol = [...currency].length === 1 ? currency : "";
  const [size, letter] = SIZES.find(([least]) => dollars >= least && dollars % (least / 10) === 0) ?? [];
  return size ? `${symbol}${dollars / size}${letter}` : formatMoney(dollars, symbol);
}
