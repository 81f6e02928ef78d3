/** Where each spot lies on the felt. It follows from the kinds of bet, so any rule set is laid out alike. */
import type { Bet } from "../../games/table/bets.js";
import type { TableRules } from "../../games/table/rules.js";
import { labelOf, type Spot, spotsOf } from "../../games/table/spots.js";

/** What a spot shows: its face, its two faces, its total, or its name. */
export type Shape = "faces" | "pairs" | "totals" | "named";

/** Spots of one shape, in a grid. */
export interface Zone {
  readonly shape: Shape;
  readonly spots: readonly Spot[];
  readonly columns: number;
  /** Its share of the band's width. */
  readonly share: number;
}

/** Zones side by side, across the felt. */
export type Band = readonly Zone[];

/** The narrowest that a spot may be, in rem. */
const NARROWEST: Readonly<Record<Shape, number>> = { faces: 2.3, pairs: 3.1, totals: 2.9, named: 7 };

/** From this width, in rem, there is room for Sic bo's traditional top row. */
const WIDE = 46;

/** A felt with more spots is crowded, and is sorted as Sic bo's is. A smaller one keeps its rules' order. */
const MOST_UNCROWDED = 24;

const HIGHEST_SMALL_TOTAL = 10;

function shapeOf(bet: Bet): Shape {
  if (bet.when === "face") return "faces";
  if (bet.when === "two-faces") return "pairs";
  const isNamedForItsTotal =
    bet.when === "total" && !bet.triplesLose && labelOf(bet) === `Total ${bet.totals}`;
  return isNamedForItsTotal && !bet.description ? "totals" : "named";
}

/** How many dice must show a face bet's face for it to win. */
export function diceNeeded(bet: Bet): number {
  return bet.when === "face" ? Math.max(1, bet.pays.findIndex((payout) => payout !== "lose") + 1) : 0;
}

/** As few rows as fit the width, with the spots shared evenly among them. */
function zoneOf(spots: readonly Spot[], width: number): Zone {
  const shape = shapeOf(spots[0].bet);
  const narrowest = NARROWEST[shape] * (diceNeeded(spots[0].bet) > 1 ? 1.3 : 1);
  const rows = Math.ceil(spots.length / Math.max(1, Math.floor(width / narrowest)));
  return { shape, spots, columns: Math.ceil(spots.length / rows), share: 1 };
}

/** A bet with many spots is a group. Bets with one spot are grouped by their shape. */
function groupsOf(spots: readonly Spot[]): Spot[][] {
  const groups = new Map<Bet | Shape, Spot[]>();
  for (const spot of spots) {
    const key = spot.faces.length > 0 ? spot.bet : shapeOf(spot.bet);
    groups.set(key, [...(groups.get(key) ?? []), spot]);
  }
  return [...groups.values()];
}

/** The bet on the most totals that all pass the test, such as Small. */
function widestRange(spots: readonly Spot[], test: (total: number) => boolean): Spot | undefined {
  const size = ({ bet }: Spot): number =>
    bet.when === "total" && bet.totals.every(test) ? bet.totals.length : 0;
  return spots.filter((spot) => size(spot) > 1).sort((one, other) => size(other) - size(one))[0];
}

/** Small and Big at the ends, Any Triple in the middle, and doubles and triples mirrored between them. */
function topBand(spots: readonly Spot[], width: number): Band {
  const alone = (spot: Spot | undefined, share: number): Zone[] =>
    spot ? [{ shape: "named", spots: [spot], columns: 1, share }] : [];
  const mirrored = (width < WIDE ? [] : [2, 3]).flatMap((needed) =>
    groupsOf(spots.filter(({ bet }) => diceNeeded(bet) === needed)).slice(0, 1),
  );
  const halves = (from: number): Zone[] =>
    mirrored.map((group) => ({ shape: "faces", spots: group.slice(from, from + 3), columns: 3, share: 1.2 }));
  const small = widestRange(spots, (total) => total <= HIGHEST_SMALL_TOTAL);
  const big = widestRange(spots, (total) => total > HIGHEST_SMALL_TOTAL);
  const anyTriple = spots.find(({ bet }) => bet.when === "any-triple");
  return [
    ...alone(small, 1),
    ...halves(0),
    ...alone(anyTriple, width < WIDE ? 1 : 0.8),
    ...halves(3).reverse(),
    ...alone(big, 1),
  ];
}

/** Singles lie along the near edge of a real table. On a phone they come early, as the felt scrolls. */
function placeOf([{ bet }]: readonly Spot[], width: number): number {
  const order =
    width < WIDE ? ["singles", "totals", "faces", "pairs"] : ["faces", "totals", "pairs", "singles"];
  if (shapeOf(bet) === "named") return order.length;
  return order.indexOf(diceNeeded(bet) === 1 ? "singles" : shapeOf(bet));
}

export function isCrowded(rules: TableRules): boolean {
  return spotsOf(rules).length > MOST_UNCROWDED;
}

/** The bands from top to bottom, for a felt that is `width` rem across. */
export function layoutOf(rules: TableRules, width: number): Band[] {
  const spots = spotsOf(rules);
  // One bet on faces is a mat of six large pictures, as in Crown and Anchor.
  if (spots.length === 6 && spots[0].bet.when === "face") return [[{ ...zoneOf(spots, width), columns: 3 }]];
  if (!isCrowded(rules)) return groupsOf(spots).map((group) => [zoneOf(group, width)]);

  const top = topBand(spots, width);
  const rest = groupsOf(spots.filter((spot) => !top.some((zone) => zone.spots.includes(spot))))
    .sort((one, other) => placeOf(one, width) - placeOf(other, width))
    .map((group) => [zoneOf(group, width)]);
  return top.length > 0 ? [top, ...rest] : rest;
}
