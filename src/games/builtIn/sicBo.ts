import { CHUCK_A_LUCK } from "../table/ChuckALuck.js";
import { oddsOf } from "../table/payouts.js";
import { type Bet, EMPTY_TABLE, type TableRules } from "../table/rules.js";

const MACAU_TOTALS: readonly Bet[] = [50, 18, 14, 12, 8, 6, 6, 6, 6, 8, 12, 14, 18, 50].map((pays, step) => ({
  name: `total-${4 + step}`,
  when: "total",
  totals: [4 + step],
  triplesLose: false,
  pays: oddsOf(pays),
}));

export const SIC_BO: TableRules = {
  ...EMPTY_TABLE,
  name: "Sic bo",
  bets: [
    ...CHUCK_A_LUCK.bets.filter(({ name }) => name === "big" || name === "small"),
    { name: "single", when: "face", pays: [oddsOf(1), oddsOf(2), oddsOf(3)] },
    { name: "double", when: "face", pays: ["lose", oddsOf(8), oddsOf(8)] },
    { name: "triple", when: "face", pays: ["lose", "lose", oddsOf(150)] },
    { name: "any-triple", when: "any-triple", pays: oddsOf(24) },
    { name: "combo", when: "two-faces", pays: oddsOf(5) },
    ...MACAU_TOTALS,
  ],
};
