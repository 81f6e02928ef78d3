import type { Turn, TurnResult } from "../../games/duel/DiceGame.js";
import type { Duel } from "../../games/duel/Duel.js";
import { SIDES } from "../../games/duel/rules.js";
import type { Awaiting } from "../../games/Game.js";
import type { OpenGame } from "../games/OpenGame.js";
import { type Frame, turnOf } from "./frames.js";

/** The duel as it is to be drawn. While a turn is unveiled, nothing in it gives the result away. */
export interface Scene {
  readonly duel: Duel;
  readonly together: boolean;
  readonly awaited: Awaiting["type"] | "unveiling";
  /** The seat whose move it is. */
  readonly toPlay: number | undefined;
  readonly tumbling: boolean;
  readonly purses: readonly number[];
  /** The open turn or else the last one, with the throws that have been shown. */
  readonly turn: Turn | undefined;
  readonly turnNumber: number;
  /** The same turn, once it is all shown and settled. */
  readonly settled: TurnResult | undefined;
}

export function sceneOf(game: OpenGame, frame: Frame | undefined): Scene {
  const shown = game.shown.value;
  const { progress } = game.session;
  const duel = progress.game as Duel;
  const turn = turnOf(duel.rules, shown);
  const isOpen = shown.openSteps.length > 0;
  return {
    duel,
    together: progress.together,
    awaited: frame ? "unveiling" : shown.awaiting.type,
    toPlay: frame ? SIDES.indexOf(frame.side) : shown.awaiting.seat,
    tumbling: frame?.tumbling ?? false,
    purses: (frame ? shown.steps[0].seats : shown.seats).map(({ purse }) => purse),
    turn: turn && {
      ...turn,
      human: turn.human.slice(0, frame?.thrown.human),
      computer: turn.computer.slice(0, frame?.thrown.computer),
    },
    turnNumber: Math.max(1, shown.rounds + Number(isOpen)),
    settled: frame || isOpen ? undefined : shown.lastRound?.turn,
  };
}
