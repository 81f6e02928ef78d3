import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

export interface Reveal<Frame> {
  /** The frame on show, or `undefined` once the true state is. */
  readonly frame: Frame | undefined;
  /** Shows each frame for its milliseconds, then calls `done`. */
  start(frames: readonly (readonly [Frame, number])[], done: () => void): void;
  skip(): void;
}

/** Unveils something that is already decided and saved. With reduced motion it is shown at once. */
export function useReveal<Frame>(): Reveal<Frame> {
  const frame = useSignal<Frame | undefined>(undefined);
  const run = useMemo((): { timer?: number; done?: () => void } => ({}), []);

  const skip = (): void => {
    clearTimeout(run.timer);
    frame.value = undefined;
    run.done?.();
    run.done = undefined;
  };
  // Leaving the view ends the show, so its result is still announced.
  useEffect(() => skip, []);
  const show = ([next, ...later]: readonly (readonly [Frame, number])[]): void => {
    if (next === undefined) {
      skip();
      return;
    }
    frame.value = next[0];
    run.timer = setTimeout(() => show(later), next[1]);
  };
  return {
    frame: frame.value,
    skip,
    start(frames: readonly (readonly [Frame, number])[], done: () => void): void {
      clearTimeout(run.timer);
      run.done = done;
      show(matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : frames);
    },
  };
}
