import { FACES, type NamedFace, nameOfFace } from "../dice/faces.js";
import { chancesOfFaces, type DieWeights, isLoaded, type Weights, weightsByDie } from "../dice/weights.js";
import type { RuleSet } from "../games/RuleSet.js";
import { listOf, printable } from "../support/text.js";
import { type Block, paragraph } from "./blocks.js";

const ORDINALS = ["first", "second", "third"];

/** Each face's chance, with enough digits that the die does not look fair and no face looks certain. */
function percentsOf(die: DieWeights, digits = 3): number[] {
  const percents = chancesOfFaces(die).map((chance) => Number((100 * chance).toPrecision(digits)));
  return new Set(percents).size === 1 || percents.includes(100) ? percentsOf(die, digits + 1) : percents;
}

/** "14.3% each for 1, 2, 3, 4 and 5, 28.6% for 6" */
function chancesText(die: DieWeights, named: readonly NamedFace[] | undefined): string {
  const percents = percentsOf(die);
  const chanceOf = (face: number): string => `${percents[face - 1]}%`;
  const chances = [...new Set(FACES.map(chanceOf))].map((chance) => {
    const faces = FACES.filter((face) => chanceOf(face) === chance);
    const names = faces.map((face) => printable(nameOfFace(face, named)));
    return `${chance} ${faces.length > 1 ? "each " : ""}for ${listOf(names, "and")}`;
  });
  return chances.join(", ");
}

/** Tells players that a game's dice are loaded, and how. It is `undefined` if they are fair. */
export function loadedDiceText(rules: {
  readonly weights?: Weights;
  readonly faces?: readonly NamedFace[];
}): string | undefined {
  if (!isLoaded(rules.weights)) return undefined;
  const chances = weightsByDie(rules.weights).map((die) =>
    isLoaded(die) ? chancesText(die, rules.faces) : undefined,
  );
  const parts = [...new Set(chances)]
    .filter((text) => text !== undefined)
    .map((text) => {
      const dice = ORDINALS.filter((_, at) => chances[at] === text);
      const which =
        dice.length === 3 ? "each die" : `the ${listOf(dice, "and")} ${dice.length > 1 ? "dice" : "die"}`;
      return `on ${which} the chance is ${text}`;
    });
  return `The dice are loaded: ${parts.join("; ")}.`;
}

/** The same sentence as a warning, or nothing if the dice are fair. */
export function loadedDiceBlocks(rules: RuleSet): Block[] {
  const text = loadedDiceText(rules);
  return text === undefined ? [] : [paragraph(text, "warning")];
}
