import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const SETTLING_MILLISECONDS = 350;

function holdKey(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || event.key === " ";
  if (presses && (event.target as Element).matches(".felt .primary, .stake-form input"))
    event.preventDefault();
}

/**
 * True for a moment after `phase` changes. The main button has then just changed its meaning, and
 * the second half of a double tap must not stake money.
 */
export function useSettling(phase: string): boolean {
  const settled = useSignal(phase);
  useLayoutEffect(() => {
    if (settled.peek() === phase) return undefined;
    settled.value = "";
    addEventListener("keydown", holdKey);
    const timer = setTimeout(() => {
      settled.value = phase;
      removeEventListener("keydown", holdKey);
    }, SETTLING_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", holdKey);
    };
  }, [phase]);
  return settled.value !== phase;
}
