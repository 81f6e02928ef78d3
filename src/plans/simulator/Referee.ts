import { ALL_ROLLS, ROLL_COUNT } from "../../dice/rolls.js";
import { rankOf } from "../../games/duel/Combination.js";
import { bestChoice } from "../../games/duel/policy.js";
import type { DuelRules } from "../../games/duel/rules.js";
import { type Awaited, advanceTurn, openTurn, type TurnState } from "../../games/duel/turn.js";
import { VERDICTS } from "../staking.js";

export const BYTE_VALUES = 256;

const NO_VERDICT = VERDICTS.length;
const VERDICT_BITS = 2;

function keyOf(state: Awaited): string {
  return state.type === "toss"
    ? ""
    : `${state.side} ${state.throwsLeft} ${state.toBeat && rankOf(state.toBeat)}`;
}

/**
 * The duel's own turn, tabulated: for each state that awaits dice and each roll, the next such
 * state and any verdict on the way. Both sides choose best. A toss takes the first die of a roll.
 */
function turnTable(rules: DuelRules): Int32Array {
  const states = [openTurn(rules)];
  const numbers = new Map([[keyOf(states[0]), 0]]);
  const table: number[] = [];
  const awaiting = (number: number): number => ((number * BYTE_VALUES) << VERDICT_BITS) | NO_VERDICT;
  for (const [own, state] of states.entries()) {
    for (const dice of ALL_ROLLS) {
      const event =
        state.type === "toss"
          ? ({ type: "toss", face: dice.getFirst() } as const)
          : ({ type: "throw", dice } as const);
      let next: TurnState = advanceTurn(rules, state, event);
      if (next.type === "choice")
        next = advanceTurn(rules, next, { type: "choice", choice: bestChoice(rules, next) });
      if (next.type === "settled") {
        table.push(VERDICTS.indexOf(next.winner));
        continue;
      }
      const number = numbers.get(keyOf(next)) ?? states.push(next) - 1;
      numbers.set(keyOf(next), number);
      table.push(awaiting(number));
    }
    for (let blank = ROLL_COUNT; blank < BYTE_VALUES; blank++) table.push(awaiting(own));
  }
  return Int32Array.from(table);
}

/** Plays rolls through a turn table, and writes the verdicts over them. */
export class Referee {
  readonly #table: Int32Array;
  #row = 0;

  constructor(rules: DuelRules) {
    this.#table = turnTable(rules);
  }

  dropOpenTurn(): void {
    this.#row = 0;
  }

  /** Gives the number of verdicts. A turn that the rolls leave open goes on with the next ones. */
  judge(rolls: Uint8Array): number {
    const table = this.#table;
    let row = this.#row | 0;
    let verdicts = 0;
    for (let at = 0, count = rolls.length; at < count; at++) {
      const entry = table[(row + rolls[at]) | 0];
      const verdict = entry & NO_VERDICT;
      row = entry >> VERDICT_BITS;
      rolls[verdicts] = verdict;
      // 1 unless there is no verdict yet. A branch here would be mispredicted every other roll.
      verdicts = (verdicts + ((verdict - NO_VERDICT) >>> 31)) | 0;
    }
    this.#row = row;
    return verdicts;
  }
}
