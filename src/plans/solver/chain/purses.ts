import type { Cents } from "../../../money/cents.js";
import type { Chain } from "./buildChain.js";

/** Adds up the chances of states and then ends by their purse, from lowest to highest. */
export function byPurse({ size, purse, endPurse }: Chain, chances: Float64Array): [Cents, number][] {
  const totals = new Map<Cents, number>();
  chances.forEach((chance, at) => {
    if (chance === 0) return;
    const cents = at < size ? purse[at] : endPurse[at - size];
    totals.set(cents, (totals.get(cents) ?? 0) + chance);
  });
  return [...totals].sort(([a], [b]) => a - b);
}
