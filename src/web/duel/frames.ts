import type { Turn } from "../../games/duel/DiceGame.js";
import { type DuelRules, SIDES, type Side } from "../../games/duel/rules.js";
import { scoreThrow } from "../../games/duel/turn.js";
import type { Shown } from "../games/OpenGame.js";
import type { Timed } from "../play/useReveal.js";

/** A moment in the showing of a turn. */
export interface Frame extends Timed {
  /** How many of each side's throws are on show. */
  readonly thrown: Readonly<Record<Side, number>>;
  readonly side: Side;
  readonly tumbling: boolean;
}

const TUMBLE_MILLISECONDS = 360;

/** A score is worth a longer look than a throw that does not count. */
const LOOK_MILLISECONDS = { score: 550, none: 260 };

/** The turn that is open, or else the last one. */
export function turnOf(rules: DuelRules, { openSteps, lastRound }: Shown): Turn | undefined {
  if (openSteps.length === 0) return lastRound?.turn;
  let turn: Turn = { stake: 0, human: [], computer: [] };
  for (const { move, awaited } of openSteps) {
    const side = SIDES[awaited.seat ?? 0];
    if (move.type === "stake") turn = { ...turn, stake: move.stake };
    if (move.type === "toss") turn = { ...turn, toss: move.face };
    if (move.type === "throw") turn = { ...turn, [side]: [...turn[side], scoreThrow(rules, move.dice)] };
  }
  return turn;
}

/** A tumble and a look for each throw that has just been made. */
export function framesOf(rules: DuelRules, shown: Shown): Frame[] {
  const turn = turnOf(rules, shown);
  if (!turn) return [];
  const throwers = shown.steps.flatMap(({ move, awaited }) =>
    move.type === "throw" ? [SIDES[awaited.seat ?? 0]] : [],
  );
  const before = (side: Side): number => turn[side].length - throwers.filter((each) => each === side).length;
  let thrown = { human: before("human"), computer: before("computer") };
  return throwers.flatMap((side): Frame[] => {
    const tumble = { thrown, side, tumbling: true, milliseconds: TUMBLE_MILLISECONDS };
    const milliseconds = LOOK_MILLISECONDS[turn[side][thrown[side]].isScoring() ? "score" : "none"];
    thrown = { ...thrown, [side]: thrown[side] + 1 };
    return [tumble, { thrown, side, tumbling: false, milliseconds }];
  });
}
