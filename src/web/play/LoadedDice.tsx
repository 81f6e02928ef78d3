import type { VNode } from "preact";
import type { RuleSet } from "../../games/RuleSet.js";
import { loadedDiceText } from "../../wording/loadedDice.js";

/** Stays on the screen for the whole game. On a phone it is one line, and a tap shows the rest. */
export function LoadedDice({ rules }: { rules: RuleSet }): VNode | null {
  const text = loadedDiceText(rules);
  return text === undefined ? null : (
    <details class="loaded-dice">
      <summary>{text}</summary>
    </details>
  );
}
