import type { VNode } from "preact";

export function KeepingAdvice(): VNode {
  return (
    <p class="quiet">
      Games are kept in this browser, which can clear them: Safari does after seven days unvisited. Export one
      to keep it for good, or for <code>tridice resume</code>.
    </p>
  );
}
