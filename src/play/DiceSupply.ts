import { Die } from "../dice/Die.js";
import { type DiceSource, scriptedSource, secureSource, seededSource } from "../dice/sources.js";
import { drawEvent } from "../games/duel/turn.js";
import type { Move } from "./moves.js";

/** Where a game's dice come from. `position` counts the faces used so far. */
export type DiceSetting =
  | { readonly source: "secure" }
  /** The players throw real dice. */
  | { readonly source: "ask" }
  | { readonly source: "seed"; readonly seed: string; readonly position: number }
  | { readonly source: "given"; readonly faces: readonly number[]; readonly position: number };

function sourceFor(setting: DiceSetting): DiceSource {
  if (!("position" in setting)) return secureSource();
  const source = setting.source === "seed" ? seededSource(setting.seed) : scriptedSource(setting.faces);
  for (let used = 0; used < setting.position; used++) source.nextFace();
  return source;
}

/** Draws a game's dice and keeps count of them, so that a resumed game goes on where it was. */
export class DiceSupply {
  readonly #first: DiceSetting;
  #used = 0;
  /** Made at the first draw, so a replay only has to count. */
  #die: Die | undefined;

  constructor(setting: DiceSetting) {
    this.#first = setting;
  }

  /** The setting that goes on from here. */
  setting(): DiceSetting {
    const first = this.#first;
    return "position" in first ? { ...first, position: first.position + this.#used } : first;
  }

  /** Whether the faces for a toss or a throw are at hand. */
  canDraw(type: "toss" | "throw"): boolean {
    const setting = this.setting();
    if (setting.source === "given") return setting.position + facesIn(type) <= setting.faces.length;
    return setting.source !== "ask";
  }

  draw(type: "toss" | "throw"): Move {
    this.#die ??= new Die(sourceFor(this.setting()));
    return drawEvent(type, this.#die);
  }

  /** Notes a move that was played, drawn here or not. */
  count({ type }: Move): void {
    if (type === "toss" || type === "throw") this.#used += facesIn(type);
  }
}

export function facesIn(type: "toss" | "throw"): number {
  return type === "toss" ? 1 : 3;
}
