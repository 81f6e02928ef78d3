import { ALL_ROLLS, Dice, ROLL_COUNT } from "../../../dice/Dice.js";
import { Die } from "../../../dice/Die.js";
import { seededSource } from "../../../dice/sources.js";

/** After so many throws: how often each of the 216 rolls came up. */
export interface Counts {
  readonly throws: number;
  readonly byRoll: readonly number[];
}

const FRAMES = 64;
const FRAME_MILLISECONDS = 30;

function keyOf({ faces }: Dice): number {
  return 100 * faces[0] + 10 * faces[1] + faces[2];
}

/** Each frame has a fixed share more throws than the last, so the early swings can be seen. */
export async function* countThrows({
  wanted,
  seed,
}: {
  wanted: number;
  seed: string;
}): AsyncGenerator<Counts[]> {
  const die = new Die(seededSource(seed));
  const numberOf = new Map(ALL_ROLLS.map((dice, roll) => [keyOf(dice), roll]));
  const byRoll: number[] = Array(ROLL_COUNT).fill(0);
  const frames: Counts[] = [];
  for (let [frame, throws] = [0, 0]; throws < wanted; frame++) {
    const upTo = Math.max(throws + 1, Math.round(wanted ** (frame / FRAMES)));
    for (; throws < upTo; throws++) byRoll[numberOf.get(keyOf(Dice.thrownWith(die))) as number]++;
    frames.push({ throws, byRoll: [...byRoll] });
    yield frames;
    await new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
  }
}
