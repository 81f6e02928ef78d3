import type { Turn } from "../../games/duel/DiceGame.js";
import type { Side } from "../../games/duel/rules.js";
import type { Step } from "../../play/moves.js";

/** A moment in the showing of a turn. */
export interface Frame {
  /** How many of each side's throws are on show. */
  readonly shown: Readonly<Record<Side, number>>;
  readonly tumbling?: Side;
  /** Whether the turn is already settled, so that the purses on show are those from before it. */
  readonly settles: boolean;
}

const TUMBLE_MILLISECONDS = 380;
const LOOK_MILLISECONDS = 320;

/** A tumble and a look for each throw in `steps`. `turn` already holds those throws. */
export function framesFor(steps: readonly Step[], turn: Turn): [Frame, number][] {
  const throwers = steps.flatMap(({ awaited }) => (awaited?.type === "throw" ? [awaited.side] : []));
  const before = (side: Side): number =>
    turn[side].length - throwers.filter((thrower) => thrower === side).length;
  const settles = steps.some(({ round }) => round !== undefined);
  let shown = { human: before("human"), computer: before("computer") };
  return throwers.flatMap((side): [Frame, number][] => {
    const tumble: Frame = { shown, tumbling: side, settles };
    shown = { ...shown, [side]: shown[side] + 1 };
    return [
      [tumble, TUMBLE_MILLISECONDS],
      [{ shown, settles }, LOOK_MILLISECONDS],
    ];
  });
}
