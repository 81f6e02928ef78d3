/** By face: its three rows of pips. */
export const PIPS: readonly (readonly string[])[] = [
  ["     ", "  o  ", "     "],
  ["o    ", "     ", "    o"],
  ["o    ", "  o  ", "    o"],
  ["o   o", "     ", "o   o"],
  ["o   o", "  o  ", "o   o"],
  ["o   o", "o   o", "o   o"],
];
