import { Dice } from "../../dice/Dice.js";
import { nameOfFace, parseFaces } from "../../dice/faces.js";
import { namedFacesOf, type RuleSet } from "../../games/RuleSet.js";
import { plainText } from "../../money/amounts.js";
import { TridiceError } from "../../support/errors.js";
import { quote, suggest } from "../../support/text.js";
import { facesIn } from "../DiceSupply.js";
import type { Move } from "../Progress.js";

/** A line as it is compared with a command. */
export function commandIn(line: string): string {
  return plainText(line)
    .replace(/^\?$/, "help")
    .replace(/^(q|exit)$/, "quit");
}

/** Reads one of some words, each of which may be cut to its first letter. */
export function parseChoice<Word extends string>(line: string, words: readonly Word[]): Word {
  const word = words.find((known) => [known, known[0]].includes(plainText(line)));
  if (word) return word;
  const typed = line.trim();
  const fault = typed === "" ? "An answer is needed." : `${quote(typed)} is not an answer here.`;
  throw new TridiceError("bad-option", `${fault} ${suggest(typed, words)}`);
}

/** Faces as they are typed: "3 3 2", or "heart heart anchor". */
export function facesText(faces: readonly number[], rules: RuleSet): string {
  return faces.map((face) => nameOfFace(face, namedFacesOf(rules))).join(" ");
}

/** "three faces, such as 3 3 2" */
export function wantedFaces(type: "toss" | "throw", rules: RuleSet): string {
  return type === "toss" ? "one face, such as 4" : `three faces, such as ${facesText([3, 3, 2], rules)}`;
}

/** Reads real dice. The word `throw` may come before them. */
export function parseDice(line: string, type: "toss" | "throw", rules: RuleSet): Move {
  const faces = parseFaces(line.replace(/^\s*throw\b:?/i, ""), namedFacesOf(rules));
  if (faces.length !== facesIn(type)) throw new TridiceError("bad-face", `Type ${wantedFaces(type, rules)}.`);
  return type === "toss" ? { type, face: faces[0] } : { type, dice: new Dice(faces[0], faces[1], faces[2]) };
}
