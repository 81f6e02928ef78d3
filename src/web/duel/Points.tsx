import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DuelRules } from "../../games/duel/rules.js";
import { capitalised } from "../../support/phrases.js";
import { scoringRows } from "../../wording/duel.js";

/** What each throw is worth, beside the game on a large screen. A phone has it in the menu. */
export function Points({ rules }: { rules: DuelRules }): VNode {
  const rows = useMemo(() => scoringRows(rules), [rules]);
  const title = rules.hands ? "Hands, best first" : "Points";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <section class="aside points" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <ul>
        {rows.map(([thrown, worth]) => (
          <li key={thrown}>
            <b>{capitalised(thrown)}</b> <small>{worth}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
