import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FACES } from "../../dice/faces.js";
import { PIPS } from "../../wording/pips.js";

const FLICKER_MILLISECONDS = 90;

/** With no face, a blank die. Decoration only: the words beside it say what it shows. */
export function DieFace({ face }: { face?: number }): VNode {
  const rows = face === undefined ? [] : PIPS[face - 1];
  return (
    <svg class={face === undefined ? "die blank" : "die"} viewBox="0 0 100 100" aria-hidden="true">
      <rect x="2" y="2" width="96" height="96" rx="20" />
      {rows.flatMap((row, down) =>
        [...row].map(
          (mark, across) =>
            mark === "o" && (
              <circle key={`${down}${across}`} cx={26 + 12 * across} cy={26 + 24 * down} r="9.5" />
            ),
        ),
      )}
    </svg>
  );
}

/** Dice in a row. While `tumbling` they flicker, which is only for show. */
export function DiceRow({
  faces,
  tumbling = false,
}: {
  faces?: readonly number[];
  tumbling?: boolean;
}): VNode {
  const tick = useSignal(0);
  useEffect(() => {
    if (!tumbling) return undefined;
    const timer = setInterval(() => tick.value++, FLICKER_MILLISECONDS);
    return () => clearInterval(timer);
  }, [tumbling]);
  const flicker = (at: number): number => FACES[(tick.value * (at === 1 ? 5 : 1) + 2 * at) % FACES.length];
  return (
    <span class={tumbling ? "dice tumbling" : "dice"}>
      {(faces ?? [undefined, undefined, undefined]).map((face, at) => (
        <DieFace key={at} face={tumbling ? flicker(at) : face} />
      ))}
    </span>
  );
}
