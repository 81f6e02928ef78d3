import type { RuleSet } from "../../games/RuleSet.js";
import { quote } from "../../support/printable.js";
import { nearest } from "../../support/suggest.js";
import { TridiceError } from "../../support/TridiceError.js";
import { rulesBlocks } from "../../wording/rulesText.js";
import { type Asides, leave } from "../dialogue/Dialogue.js";
import { layOut } from "../screen/layOut.js";
import type { Screen } from "../screen/Screen.js";

export const ASIDE_ROWS: readonly (readonly string[])[] = [
  ["rules", "how the game is played"],
  ["odds", "the exact odds"],
  ["quit", "leave, with a summary"],
];

/** The words that work at every prompt of a game. */
export function asidesFor(screen: Screen, rules: RuleSet, help: () => string[]): Asides {
  return {
    help: () => screen.print(["", ...help(), ""]),
    rules: () => screen.print(["", ...layOut(screen, rulesBlocks(rules)), ""]),
    odds: async () =>
      screen.print([
        "",
        ...layOut(screen, (await import("../../wording/oddsBlocks.js")).oddsBlocks(rules)),
        "",
      ]),
    q: leave,
  };
}

/** Reads an answer, but where that fails on a near miss for a command, says so instead. */
export function orSlipFor<Answer>(text: string, read: () => Answer): Answer {
  try {
    return read();
  } catch (error) {
    const typed = text.trim();
    const near = /^\p{L}+$/u.test(typed) && nearest(typed, ["help", "rules", "odds", "quit", "again"]);
    if (!near) throw error;
    throw new TridiceError("bad-option", `${quote(typed)} is not understood. Did you mean ${quote(near)}?`);
  }
}

/** Whether an answer asks for the last stake again: `again`, or Enter alone at a terminal. */
export function meansAgain(text: string, atTerminal: boolean): boolean {
  return /^again$/i.test(text.trim()) || (atTerminal && text.trim() === "");
}
