import type { VNode } from "preact";

const THROW = /(\d-\d-\d)/;

/** Text in which a throw, such as 4-5-6, is never broken at its dashes. */
export function WholeThrows({ text }: { readonly text: string }): VNode {
  return (
    <>{text.split(THROW).map((part) => (THROW.test(part) ? <span class="whole">{part}</span> : part))}</>
  );
}
