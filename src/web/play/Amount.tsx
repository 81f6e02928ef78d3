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
