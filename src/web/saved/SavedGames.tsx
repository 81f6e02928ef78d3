import type { VNode } from "preact";

export function SavedGames(): VNode {
  return <h1>SavedGames</h1>;
}
