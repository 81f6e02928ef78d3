import type { Dice } from "../../dice/Dice.js";
import type { Faces } from "../../dice/faces.js";
import type { Payout } from "./payouts.js";
import type { Bet, Case } from "./rules.js";
import type { Spot } from "./spots.js";

function isAmong(rolls: readonly Faces[], dice: Dice): boolean {
  const thrown = dice.sorted();
  return rolls.some((roll) => roll.every((face, at) => face === thrown[at]));
}

/** The first case that fits a throw. */
export function caseFor(cases: readonly Case[], dice: Dice): Case | undefined {
  return cases.find(
    ({ totals = [], rolls = [] }) => totals.includes(dice.addValues()) || isAmong(rolls, dice),
  );
}

/** What a throw pays on a spot. Play, odds, the solver and the simulator all ask here. */
export function payoutOn({ bet, faces = [] }: Pick<Spot, "bet"> & Partial<Spot>, dice: Dice): Payout {
  const paidIf = (wins: boolean, odds: Payout): Payout => (wins ? odds : "lose");
  switch (bet.when) {
    case "face": {
      const showing = dice.countValues(faces[0]);
      return paidIf(showing > 0, bet.pays[showing - 1]);
    }
    case "two-faces": {
      const showing = faces.map((face) => dice.countValues(face));
      const [once, twice] = bet.tiers ?? [bet.pays, bet.pays];
      return paidIf(!showing.includes(0), showing.includes(2) ? twice : once);
    }
    case "any-triple":
      return paidIf(dice.isTriple(), bet.pays);
    case "total":
      return paidIf(bet.totals.includes(dice.addValues()) && !(bet.triplesLose && dice.isTriple()), bet.pays);
    case "rolls":
      return paidIf(isAmong(bet.rolls, dice), bet.pays);
    case "cases":
      return caseFor(bet.cases, dice)?.pays ?? "lose";
  }
}

/** Each payout that a bet lists. */
export function payoutsOf(bet: Bet): readonly Payout[] {
  if (bet.when === "face") return bet.pays;
  if (bet.when === "cases") return bet.cases.map(({ pays }) => pays);
  return (bet.when === "two-faces" && bet.tiers) || [bet.pays];
}
