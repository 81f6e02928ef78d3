import { useSignal } from "@preact/signals";
import type { Seat } from "../../games/Game.js";
import type { Spot } from "../../games/table/spots.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import type { Wager } from "../../games/table/wagers.js";
import { listOf } from "../../support/phrases.js";
import type { OpenGame } from "../games/OpenGame.js";
import type { Moves } from "../play/useMoves.js";
import { missingFromLast, stakeOn, waitingSeats, withChip, withLastBets } from "./betting.js";
import type { Chip } from "./chips.js";

interface Lay {
  readonly type: "lay";
  readonly seat: number;
  readonly bets: readonly Wager[];
}

/** The moves that would take back one press, and the round that they are good for. */
interface WayBack {
  readonly round: number;
  readonly lays: readonly Lay[];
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

function lay(seat: number, bets: readonly Wager[]): Lay {
  return { type: "lay", seat, bets };
}

/** Laying and lifting the bets of one seat. Each press builds on the live game, so quick ones add up. */
export function useBetting(game: OpenGame, moves: Moves, seat: number): Betting {
  const table = (): Table => game.session.progress.game as Table;
  const player = (at = seat): Seat => table().seats()[at];
  const round = (): number => game.session.progress.rounds.length;

  const { openSteps, rounds } = game.shown.value;
  const history = useSignal<readonly WayBack[]>(
    openSteps.flatMap(({ move, seats }) =>
      move.type === "lay" ? [{ round: rounds, lays: [lay(move.seat, seats[move.seat].bets)] }] : [],
    ),
  );
  const waysBack = (): WayBack[] =>
    history.value.filter(
      (way) => way.round === round() && way.lays.every((each) => player(each.seat)?.present),
    );

  const change = (build: () => readonly Lay[]): void =>
    void moves.attempt(() => {
      const lays = build();
      for (const each of lays) if (each.bets.length > 0) table().gameOf(each.seat).checkBets(each.bets);
      const back = lays.map((each) => lay(each.seat, player(each.seat).bets));
      if (game.canPlay && lays.length > 0) history.value = [...waysBack(), { round: round(), lays: back }];
      return lays;
    });

  return {
    canUndo: waysBack().length > 0,
    add: (spot, chip) => change(() => [lay(seat, withChip(table(), seat, spot, chip))]),
    takeOff(spot: string): void {
      const bets = player()?.bets ?? [];
      const others = bets.filter((bet) => bet.spot !== spot);
      if (stakeOn(bets, spot) > 0) change(() => [lay(seat, others)]);
    },
    clear(): void {
      if (player()?.bets.length > 0) change(() => [lay(seat, [])]);
    },
    repeat(): void {
      if (!player() || missingFromLast(player()).length === 0) return;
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
      if (game.canPlay) history.value = ways.slice(0, -1);
      if (ways.length > 0) void moves.attempt(() => ways[ways.length - 1].lays);
    },
  };
}
