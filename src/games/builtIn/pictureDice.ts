import { oddsOf } from "../table/payouts.js";
import { type Bet, EMPTY_TABLE, type TableRules } from "../table/rules.js";

const SINGLE: Bet = { name: "single", when: "face", pays: [oddsOf(1), oddsOf(2), oddsOf(3)] };

export const CROWN_AND_ANCHOR: TableRules = {
  ...EMPTY_TABLE,
  name: "Crown and Anchor",
  currency: "£",
  faces: [
    { name: "crown", symbol: "👑", also: ["crowns"] },
    { name: "anchor", symbol: "⚓", also: ["anchors"] },
    { name: "heart", symbol: "♥", also: ["hearts"] },
    { name: "diamond", symbol: "♦", also: ["diamonds"] },
    { name: "club", symbol: "♣", also: ["clubs"] },
    { name: "spade", symbol: "♠", also: ["spades"] },
  ],
  bets: [SINGLE],
};

export const BAU_CUA: TableRules = {
  ...EMPTY_TABLE,
  name: "Bầu cua tôm cá",
  faces: [
    { name: "cá", symbol: "🐟", also: ["fish"] },
    { name: "tôm", symbol: "🦐", also: ["prawn"] },
    // Unicode has no bottle gourd, and the pear is nearest in shape.
    { name: "bầu", symbol: "🍐", also: ["gourd"] },
    { name: "gà", symbol: "🐓", also: ["rooster"] },
    { name: "cua", symbol: "🦀", also: ["crab"] },
    { name: "nai", symbol: "🦌", also: ["stag"] },
  ],
  bets: [SINGLE],
};
