import { oddsOf } from "./odds.js";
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

export const CHUCK_A_LUCK: TableRules = frozen({
  ...EMPTY_TABLE,
  name: "Chuck-a-luck",
  bets: [
    {
      name: "single",
      when: "face",
      pays: [oddsOf(ODDS.singleOne), oddsOf(ODDS.singleTwo), oddsOf(ODDS.singleThree)],
    },
    { name: "triple", label: "Any Triple", when: "any-triple", pays: oddsOf(ODDS.triple) },
    {
      name: "big",
      when: "total",
      totals: totalsBetween(11, HIGHEST_TOTAL),
      triplesLose: true,
      pays: oddsOf(ODDS.big),
    },
    {
      name: "small",
      when: "total",
      totals: totalsBetween(LOWEST_TOTAL, 10),
      triplesLose: true,
      pays: oddsOf(ODDS.small),
    },
    {
      name: "field",
      when: "total",
      totals: [...totalsBetween(LOWEST_TOTAL, 7), ...totalsBetween(13, HIGHEST_TOTAL)],
      triplesLose: false,
      pays: oddsOf(ODDS.field),
    },
  ],
});
