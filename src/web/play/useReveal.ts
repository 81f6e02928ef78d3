import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { OpenGame, Shown } from "../games/OpenGame.js";

export interface Timed {
  readonly milliseconds: number;
}

export interface Reveal<Frame> {
  /** The frame on show, or `undefined` once the true state is. */
  readonly frame: Frame | undefined;
  skip(): void;
}

/**
 * Unveils the latest move, which is already decided and stored, one frame after another. The next
 * move cuts it short. Real dice have been seen already, so they show at once, as all do with reduced motion.
 */
export function useReveal<Frame extends Timed>(
  game: OpenGame,
  framesOf: (shown: Shown) => readonly Frame[],
): Reveal<Frame> {
  const shown = game.shown.value;
  const onArrival = useMemo(() => shown, []);
  const frames = useMemo(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return signal(
      isStill || shown === onArrival || game.session.progress.hasRealDice() ? [] : framesOf(shown),
    );
  }, [shown]);
  const frame = frames.value.at(0);
  useEffect(() => {
    if (!frame) return undefined;
    const timer = setTimeout(() => {
      frames.value = frames.value.slice(1);
    }, frame.milliseconds);
    return () => clearTimeout(timer);
  }, [frame]);
  return {
    frame,
    skip(): void {
      frames.value = [];
    },
  };
}
