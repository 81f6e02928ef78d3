import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../games/Game.js";
import { capOn } from "../../games/table/rules.js";
import type { Spot } from "../../games/table/spots.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import type { Wager } from "../../games/table/wagers.js";
import { formatMoney } from "../../money/amounts.js";
import { sumOfDollars } from "../../money/cents.js";
import type { Progress, Step } from "../../session/Progress.js";
import { TridiceError } from "../../support/errors.js";
import { listOf } from "../../support/text.js";
import type { OpenGame } from "../games/OpenGame.js";
import type { Moves } from "../play/useMoves.js";
import type { Chip } from "./chips.js";
import { NOBODY } from "./scene.js";

/** What each control does to a seat's bets. The table has the last word on whether they may be laid. */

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

interface Lay {
  readonly type: "lay";
  readonly seat: number;
  readonly bets: readonly Wager[];
}

/** For each press, the moves that would take it back. They are good until the next throw, or until someone leaves. */
interface History {
  readonly since: object;
  readonly waysBack: readonly (readonly Lay[])[];
}

export interface Betting {
  readonly canUndo: boolean;
  add(spot: Spot, chip: Chip): void;
  takeOff(spot: string): void;
  clear(): void;
  repeat(): void;
  repeatAll(): void;
  undo(): void;
}

const MOST_NAMED = 3;

const CLOSED = { throw: 'Betting is closed. "Bets" opens it again.', over: "The game is over." };

function lay(seat: number, bets: readonly Wager[]): Lay {
  return { type: "lay", seat, bets };
}

function lastBreakIn(progress: Progress): object {
  return (
    progress.openSteps().findLast(({ move }) => move.type === "leave") ?? progress.rounds.at(-1) ?? progress
  );
}

/** After a reload, each of the round's moves can still be taken back. */
function historyOf(progress: Progress): History {
  const [steps, since] = [progress.openSteps(), lastBreakIn(progress)];
  const waysBack = steps
    .slice(steps.indexOf(since as Step) + 1)
    .flatMap(({ move, seats }) => (move.type === "lay" ? [[lay(move.seat, seats[move.seat].bets)]] : []));
  return { since, waysBack };
}

/** Laying and lifting the bets of one seat. Each press builds on the live game, so quick ones add up. */
export function useBetting(game: OpenGame, moves: Moves, seat: number): Betting {
  const table = (): Table => game.session.progress.game as Table;
  const player = (at = seat): Seat => table().seats()[at] ?? NOBODY;
  const history = useMemo(() => signal(historyOf(game.session.progress)), []);
  const waysBack = (): History["waysBack"] =>
    history.value.since === lastBreakIn(game.session.progress) ? history.value.waysBack : [];
  const remember = (ways: History["waysBack"]): void => {
    if (game.canPlay) history.value = { since: lastBreakIn(game.session.progress), waysBack: ways };
  };

  const change = (build: () => readonly Lay[]): void =>
    void moves.attempt(() => {
      const { type } = table().awaiting();
      if (type !== "bets") throw new TridiceError("out-of-turn", CLOSED[type === "over" ? type : "throw"]);
      const lays = build();
      for (const each of lays) if (each.bets.length > 0) table().gameOf(each.seat).checkBets(each.bets);
      if (lays.length > 0)
        remember([...waysBack(), lays.map((each) => lay(each.seat, player(each.seat).bets))]);
      return lays;
    });

  return {
    canUndo: waysBack().length > 0,
    add: (spot, chip) => change(() => [lay(seat, withChip(table(), seat, spot, chip))]),
    takeOff(spot: string): void {
      const { bets } = player();
      const others = bets.filter((bet) => bet.spot !== spot);
      if (stakeOn(bets, spot) > 0) change(() => [lay(seat, others)]);
    },
    clear(): void {
      if (player().bets.length > 0) change(() => [lay(seat, [])]);
    },
    repeat(): void {
      if (missingFromLast(player()).length === 0) return;
      change(() => [lay(seat, withLastBets(player(), game.rules.currency))]);
    },
    repeatAll(): void {
      const waiting = waitingSeats(table().seats());
      const short = waiting.filter((at) => totalOf(player(at).lastBets) > player(at).purse);
      change(() => waiting.filter((at) => !short.includes(at)).map((at) => lay(at, player(at).lastBets)));
      const names = short.map((at) => table().labelOf(at));
      const who = names.length > MOST_NAMED ? `${names.length} players` : listOf(names, "and");
      if (who) moves.setFault(`${who} cannot afford the same again.`);
    },
    undo(): void {
      const ways = waysBack();
      remember(ways.slice(0, -1));
      if (ways.length > 0) void moves.attempt(() => ways[ways.length - 1]);
    },
  };
}
