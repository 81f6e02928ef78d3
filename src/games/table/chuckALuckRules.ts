import { oddsOf } from "./payouts.js";
import { EMPTY_TABLE, frozen, HIGHEST_TOTAL, LOWEST_TOTAL, type TableRules, totalsBetween } from "./rules.js";

/** The pay table, as odds to 1. */
export const ODDS = {
  singleOne: 1,
  singleTwo: 2,
  singleThree: 10,
  triple: 30,
  big: 1,
  small: 1,
  field: 1,
} as const;

export const BET_NAMES = {
  single: "single",
  triple: "triple",
  big: "big",
  small: "small",
  field: "field",
} as const;

export const CHUCK_A_LUCK: TableRules = frozen({
  ...EMPTY_TABLE,
  name: "Chuck-a-luck",
  bets: [
    {
      name: BET_NAMES.single,
      when: "face",
      pays: [oddsOf(ODDS.singleOne), oddsOf(ODDS.singleTwo), oddsOf(ODDS.singleThree)],
    },
    { name: BET_NAMES.triple, label: "Any Triple", when: "any-triple", pays: oddsOf(ODDS.triple) },
    {
      name: BET_NAMES.big,
      when: "total",
      totals: totalsBetween(11, HIGHEST_TOTAL),
      triplesLose: true,
      pays: oddsOf(ODDS.big),
    },
    {
      name: BET_NAMES.small,
      when: "total",
      totals: totalsBetween(LOWEST_TOTAL, 10),
      triplesLose: true,
      pays: oddsOf(ODDS.small),
    },
    {
      name: BET_NAMES.field,
      when: "total",
      totals: [...totalsBetween(LOWEST_TOTAL, 7), ...totalsBetween(13, HIGHEST_TOTAL)],
      triplesLose: false,
      pays: oddsOf(ODDS.field),
    },
  ],
});
