import type { VNode } from "preact";

export function toneOf(net: number): string {
  return ["lost", "level", "won"][Math.sign(net) + 1];
}

/** Money that is never cut: its type shrinks from `--size` until it fits in `--room`. */
export function Amount({ text, id }: { text: string; id?: string }): VNode {
  return (
    <b class="amount" id={id} style={{ "--letters": text.length }}>
      {text}
    </b>
  );
}

/** Hues a golden angle apart, so that the first seats differ most and no two are the same. */
export function colourOf(seat: number): { "--colour": string } {
  return { "--colour": `oklch(0.8 0.13 ${(240 + 137.5 * seat) % 360})` };
}

/** A player's name with their colour. A long one is cut to fit. */
export function Who({ seat, name }: { seat: number; name: string }): VNode {
  return (
    <span class="who" style={colourOf(seat)} title={name}>
      {name}
    </span>
  );
}
