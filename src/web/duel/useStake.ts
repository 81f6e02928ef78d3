import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { MIN_STAKE } from "../../games/duel/rules.js";

/** A first stake is this share of the most that may be staked. */
const OPENING_SHARE = 0.1;

/** The text in the stake's box. It starts as the last stake, and comes down when the purses no longer cover it. */
export function useStake(last: number | undefined, most: number): [string, (text: string) => void] {
  const typed = useSignal(String(last ?? Math.max(MIN_STAKE, Math.floor(most * OPENING_SHARE))));
  const type = (text: string): void => {
    typed.value = text;
  };
  useLayoutEffect(() => {
    if (most >= MIN_STAKE && Number(typed.peek()) > most) type(String(most));
  }, [most]);
  return [typed.value, type];
}
