import type { VNode } from "preact";

export function Keeping(): VNode {
  return (
    <p class="quiet">
      Games save themselves in this browser only, and a browser can clear them: Safari does after seven days
      without a visit. Export a game to keep it for good, or to play on with <code>tridice resume</code>.
    </p>
  );
}
