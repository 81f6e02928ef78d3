import { useSignal } from "@preact/signals";
import type { Move } from "../../session/Progress.js";
import { TridiceError } from "../../support/errors.js";
import type { OpenGame } from "../games/OpenGame.js";

export interface Moves {
  /** Why the last attempt was refused, or nothing. */
  readonly fault: string;
  setFault(text: string): void;
  /** Plays the moves that `build` gives, and says whether they were taken. `build` may refuse them itself. */
  attempt(build: () => readonly Move[]): Promise<boolean>;
}

/** Plays a view's moves, and keeps the reason for a refusal until the next try. */
export function useMoves(game: OpenGame): Moves {
  const fault = useSignal("");
  const setFault = (text: string): void => {
    fault.value = text;
  };
  return {
    fault: fault.value,
    setFault,
    async attempt(build: () => readonly Move[]): Promise<boolean> {
      setFault("");
      try {
        await game.play(...build());
        return true;
      } catch (error) {
        if (!(error instanceof TridiceError)) throw error;
        setFault(error.message);
        return false;
      }
    },
  };
}
