/** Playing moves from a screen, and showing what came of them. */
import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { RuleSet } from "../../games/RuleSet.js";
import type { Move } from "../../session/moves.js";
import type { GameView } from "../../session/view.js";
import { TridiceError } from "../../support/errors.js";
import { announce } from "../notices.js";
import type { GameProps } from "./game.js";

/** A move that takes longer than this to store or send gets a sign of waiting. */
const PATIENCE_MILLISECONDS = 800;

export interface Moves<Rules extends RuleSet = RuleSet> {
  /** Why the last press was refused, or nothing. */
  readonly fault: string;
  /** What the last press did, where the screen does not show it by itself. */
  readonly remark: string;
  /** Whether a move has been on its way for so long that the player should be told. */
  readonly isSlow: boolean;
  isPending(): boolean;
  setFault(text: string): void;
  setRemark(text: string): void;
  /** Plays the moves that `build` gives, and says whether they were taken. `build` may refuse them itself. */
  play(build: (latest: GameView<Rules>) => readonly Move[]): Promise<boolean>;
}

/** Plays a screen's moves, and keeps the reason for a refusal until the next press. */
export function useMoves<Rules extends RuleSet>(game: GameProps<Rules>): Moves<Rules> {
  const [fault, remark] = [useSignal(""), useSignal("")];
  const pending = useSignal<readonly (readonly Move[])[]>([]);
  const isSlow = useSignal(false);

  const send = async (moves: readonly Move[]): Promise<void> => {
    pending.value = [...pending.value, moves];
    const timer = setTimeout(() => {
      isSlow.value = true;
    }, PATIENCE_MILLISECONDS);
    try {
      await game.play(...moves);
    } finally {
      clearTimeout(timer);
      pending.value = pending.value.filter((each) => each !== moves);
      if (pending.value.length === 0) isSlow.value = false;
    }
  };
  // Someone who sees nothing happen presses again, and does not mean to play twice.
  const isUnanswered = (): boolean =>
    isSlow.value && (game.latest() !== game.view || pending.value.flat().some(({ type }) => type !== "lay"));

  return {
    fault: fault.value,
    remark: remark.value,
    isSlow: isSlow.value,
    isPending: () => pending.value.length > 0,
    setFault(text: string): void {
      fault.value = text;
    },
    setRemark(text: string): void {
      remark.value = text;
      announce(text);
    },
    async play(build: (latest: GameView<Rules>) => readonly Move[]): Promise<boolean> {
      if (isUnanswered()) return false;
      fault.value = remark.value = "";
      try {
        const moves = build(game.latest());
        if (moves.length > 0) await send(moves);
        return moves.length > 0;
      } catch (error) {
        if (!(error instanceof TridiceError)) throw error;
        // The frame's warning says that the game is in use elsewhere, for as long as that is true.
        if (error.code !== "save-in-use") fault.value = error.message;
        return false;
      }
    },
  };
}

/** Whether a sheet is open. */
export function useOpening(): { isOpen: boolean; open(): void; close(): void } {
  const isOpen = useSignal(false);
  const set = (value: boolean) => (): void => {
    isOpen.value = value;
  };
  return { isOpen: isOpen.value, open: set(true), close: set(false) };
}

/** Runs `effect` with the old value whenever `key` changes, but not when the screen opens. */
export function useChange<Key>(key: Key, effect: (before: Key) => void): void {
  const seen = useRef(key);
  useEffect(() => {
    if (seen.current !== key) effect(seen.current);
    seen.current = key;
  }, [key]);
}

/** Changes with every throw that is made or taken back. */
export function throwsKey({ rounds, open }: GameView): string {
  return `${rounds} ${open.toss} ${open.throws.length}`;
}

export interface Timed {
  readonly milliseconds: number;
}

export interface Reveal<Moment> {
  /** The moment on show, or `undefined` once the game is shown as it stands. */
  readonly moment: Moment | undefined;
  skip(): void;
}

/**
 * Shows new throws one moment after another, although they are already decided and stored. `momentsSince`
 * is given the view before them. Real dice have been seen already, so they show at once, as all do with
 * reduced motion.
 */
export function useReveal<Moment extends Timed>(
  view: GameView,
  momentsSince: (before: GameView) => readonly Moment[],
): Reveal<Moment> {
  const previous = useRef(view);
  const moments = useMemo(() => {
    const isStill = view.realDice || matchMedia("(prefers-reduced-motion: reduce)").matches;
    return signal(isStill ? [] : momentsSince(previous.current));
  }, [throwsKey(view)]);
  previous.current = view;
  const moment = moments.value.at(0);
  useEffect(() => {
    if (!moment) return undefined;
    const timer = setTimeout(() => {
      moments.value = moments.value.slice(1);
    }, moment.milliseconds);
    return () => clearTimeout(timer);
  }, [moments, moment]);
  return {
    moment,
    skip(): void {
      moments.value = [];
    },
  };
}
