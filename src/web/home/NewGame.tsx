import type { VNode } from "preact";

export function NewGame(): VNode {
  return <h1>NewGame</h1>;
}
