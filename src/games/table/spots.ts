import type { Dice } from "../../dice/Dice.js";
import { FACES } from "../../dice/faces.js";
import { capitalised } from "../../support/phrases.js";
import { printable, quote } from "../../support/printable.js";
import { suggest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import type { Payout } from "./payouts.js";
import { type Bet, checkTable, type TableRules } from "./rules.js";

/** A place to put a stake: a bet, and the faces chosen for it if it needs any. */
export interface Spot {
  /** Such as `big`, `single:3` or `combo:1-2`. */
  readonly name: string;
  readonly label: string;
  readonly bet: Bet;
  readonly faces: readonly number[];
}

export function labelOf(bet: Bet): string {
  return printable(bet.label ?? bet.name.split(/[-_ ]/).map(capitalised).join(" "));
}

function faceChoices(bet: Bet): number[][] {
  if (bet.when === "face") return FACES.map((face) => [face]);
  if (bet.when !== "two-faces") return [[]];
  return FACES.flatMap((low) => FACES.filter((high) => high > low).map((high) => [low, high]));
}

export function nameOfSpot(betName: string, faces: readonly number[]): string {
  return faces.length === 0 ? betName : `${betName}:${faces.join("-")}`;
}

export function spotsOfBet(bet: Bet): Spot[] {
  return faceChoices(bet).map((faces) => ({
    name: nameOfSpot(bet.name, faces),
    label: `${labelOf(bet)} ${faces.join("-")}`.trimEnd(),
    bet,
    faces,
  }));
}

const layouts = new WeakMap<TableRules, ReadonlyMap<string, Spot>>();

function layoutOf(rules: TableRules): ReadonlyMap<string, Spot> {
  const layout =
    layouts.get(rules) ??
    new Map(
      checkTable(rules)
        .bets.flatMap(spotsOfBet)
        .map((spot) => [spot.name, spot]),
    );
  layouts.set(rules, layout);
  return layout;
}

/** Every spot on the table, in the order of its bets. */
export function spotsOf(rules: TableRules): Spot[] {
  return [...layoutOf(rules).values()];
}

export function findSpot(rules: TableRules, name: string): Spot {
  const spot = layoutOf(rules).get(name);
  if (spot) return spot;
  const wayOut = suggest(String(name), [...layoutOf(rules).keys()]);
  throw new TridiceError("bad-bet", `There is no spot ${quote(name)} on this table. ${wayOut}`);
}

/** What a throw pays on a spot. Play, odds, the solver and the simulator all ask here. */
export function payoutOn({ bet, faces }: Spot, dice: Dice): Payout {
  const paidIf = (wins: boolean, odds: Payout): Payout => (wins ? odds : "lose");
  switch (bet.when) {
    case "face": {
      const showing = dice.countValues(faces[0]);
      return paidIf(showing > 0, bet.pays[showing - 1]);
    }
    case "two-faces":
      return paidIf(dice.countValues(faces[0]) > 0 && dice.countValues(faces[1]) > 0, bet.pays);
    case "any-triple":
      return paidIf(dice.isTriple(), bet.pays);
    case "total":
      return paidIf(bet.totals.includes(dice.addValues()) && !(bet.triplesLose && dice.isTriple()), bet.pays);
    case "rolls": {
      const thrown = dice.sorted();
      const listed = bet.rolls.some((roll) => roll.every((face, at) => face === thrown[at]));
      return paidIf(listed, bet.pays);
    }
  }
}

/** Each payout that a bet can make. */
export function payoutsOf(bet: Bet): readonly Payout[] {
  return bet.when === "face" ? bet.pays : [bet.pays];
}
