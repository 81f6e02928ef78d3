import { FACES, foldedName, type NamedFace, namesOfFace } from "../../dice/faces.js";
import type { RulesPath } from "../../support/errors.js";
import { quote } from "../../support/text.js";
import {
  checkEach,
  checkObject,
  checkText,
  ifGiven,
  RuleFault,
  refuseRule,
  withoutGaps,
} from "../checking.js";
import type { Bet } from "./rules.js";
import { labelOf } from "./spots.js";
import { COMMAND_WORDS } from "./words.js";

export const LONGEST_FACE_NAME = 30;
export const MOST_OTHER_NAMES = 10;

/** In code points, of which one emoji may take several. */
export const LONGEST_SYMBOL = 8;

/** No word may start with a digit, which would be read as an amount. */
const WORD = String.raw`[\p{L}\p{So}][\p{L}\p{So}\p{M}\p{N}'’]*`;
const TYPEABLE = new RegExp(`^${WORD}([-_ ]${WORD})*$`, "u");

function checkName(path: RulesPath, name: string): string {
  const refuse = (fault: string): never => refuseRule(path, `${quote(name)} cannot name a face. ${fault}.`);
  const folded = foldedName(checkText(path, name));
  if (/(^| )\d/.test(folded)) refuse("A number would be read as another face, or as an amount");
  if (!TYPEABLE.test(name) || [...name].length > LONGEST_FACE_NAME) {
    refuse(`Use up to ${LONGEST_FACE_NAME} letters, with spaces or dashes between words`);
  }
  if (COMMAND_WORDS.includes(folded)) refuse("It is a command in the game");
  if (/^(and( |$)|(on|for|all in)$)/.test(folded)) refuse("It has a meaning of its own in a line of bets");
  return name;
}

function checkSymbol(path: RulesPath, symbol: string): string {
  const isShort = [...checkText(path, symbol)].length <= LONGEST_SYMBOL;
  if (isShort && /^[\p{L}\p{N}\p{P}\p{S}][\p{L}\p{M}\p{N}\p{P}\p{S}\u200d]*$/u.test(symbol)) return symbol;
  return refuseRule(path, `A symbol is one sign or emoji, such as ♠, not ${quote(symbol)}.`);
}

function checkOtherNames(path: RulesPath, names: readonly string[]): string[] | undefined {
  if (names.length > MOST_OTHER_NAMES)
    refuseRule(path, `A face has at most ${MOST_OTHER_NAMES} other names.`);
  return names.length === 0 ? undefined : checkEach(path, names, checkName);
}

function checkNamedFace(path: RulesPath, face: NamedFace): NamedFace {
  return withoutGaps({
    name: checkName([...path, "name"], checkObject(path, face, "a face, such as { name: crown }").name),
    symbol: ifGiven([...path, "symbol"], face.symbol, checkSymbol),
    also: ifGiven([...path, "also"], face.also, checkOtherNames),
  });
}

/** Each name must mean one face and nothing else, whether it is typed with its accents or without. */
function checkNamesDiffer(faces: readonly NamedFace[], bets: readonly Bet[]): void {
  const betsByName = new Map(
    bets.flatMap((bet) => [bet.name, labelOf(bet)].map((name) => [foldedName(name), bet] as const)),
  );
  const owners = new Map<string, number>();
  for (const [at, face] of faces.entries()) {
    for (const [place, name] of namesOfFace(face).entries()) {
      const path = ["faces", at, ...(place === 0 ? ["name"] : ["also", place - 1])];
      const bet = betsByName.get(foldedName(name));
      if (bet)
        throw new RuleFault(`${quote(name)} cannot name both a face and a bet.`, [path, ["bets", bet.name]]);
      const owner = owners.get(foldedName(name)) ?? at;
      if (owner !== at) {
        refuseRule(
          path,
          `${quote(name)} is repeated: it already names face ${owner + 1}. Letter case and accents make no difference.`,
        );
      }
      owners.set(foldedName(name), at);
    }
  }
}

/** Checked copies of the faces of picture dice. */
export function checkedFaces(given: readonly NamedFace[], bets: readonly Bet[]): NamedFace[] {
  if (Array.isArray(given) && given.length !== FACES.length) {
    refuseRule(
      ["faces"],
      `A die has six faces, but ${given.length} ${given.length === 1 ? "is" : "are"} listed.`,
    );
  }
  const faces = checkEach(["faces"], given, checkNamedFace);
  checkNamesDiffer(faces, bets);
  return faces;
}
