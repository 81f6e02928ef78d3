/** What each control does to a seat's bets. The table has the last word on whether they may be laid. */
import type { Seat } from "../../games/Game.js";
import { capOn } from "../../games/table/rules.js";
import type { Spot } from "../../games/table/spots.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import type { Wager } from "../../games/table/wagers.js";
import { formatMoney } from "../../money/amounts.js";
import { sumOfDollars } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import type { Chip } from "./chips.js";

function refuse(message: string): never {
  throw new TridiceError("over-limit", message);
}

export function leftToBet({ purse, bets }: Seat): number {
  return sumOfDollars([purse, -totalOf(bets)]);
}

export function stakeOn(bets: readonly Wager[], spot: string): number {
  return bets.find((bet) => bet.spot === spot)?.stake ?? 0;
}

export function withChip(table: Table, seat: number, spot: Spot, chip: Chip): Wager[] {
  const { rules } = table;
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const player = table.seats()[seat];
  const left = leftToBet(player);
  const stake = chip === "max" ? table.gameOf(seat).getMaxStake(spot.name, player.bets) : chip;
  if (left === 0) refuse(`Nothing is left to bet on ${spot.label}: ${money(player.purse)} is down.`);
  if (stake > left)
    refuse(`Only ${money(left)} is left to bet, so ${money(stake)} cannot go on ${spot.label}.`);
  if (stake === 0) refuse(`${spot.label} is at its maximum of ${money(capOn(rules, spot.bet))}.`);
  return [...player.bets, { spot: spot.name, stake }];
}

/** What must be added for each of the last bets to be down again. Bets that are down already stay. */
export function missingFromLast({ bets, lastBets }: Seat): Wager[] {
  return lastBets
    .map(({ spot, stake }) => ({ spot, stake: sumOfDollars([stake, -stakeOn(bets, spot)]) }))
    .filter(({ stake }) => stake > 0);
}

export function withLastBets(player: Seat, currency: string): Wager[] {
  const missing = missingFromLast(player);
  const [needed, left] = [totalOf(missing), leftToBet(player)];
  if (needed <= left) return [...player.bets, ...missing];
  return refuse(
    `Only ${formatMoney(left, currency)} is left to bet, and the last bets need ${formatMoney(needed, currency)}.`,
  );
}

/** The seats with nothing down that have earlier bets to lay again. */
export function waitingSeats(seats: readonly Seat[]): number[] {
  return seats.flatMap(({ present, bets, lastBets }, seat) =>
    present && bets.length === 0 && lastBets.length > 0 ? [seat] : [],
  );
}
