import type { VNode } from "preact";

export function Standings(): VNode {
  return <h1>Standings</h1>;
}
