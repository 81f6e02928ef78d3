import { ALL_ROLLS } from "../../dice/Dice.js";
import { checkFace } from "../../dice/faces.js";
import { checkStartingPurse } from "../../money/cents.js";
import type { RulesPath } from "../../support/errors.js";
import { grouped, quote } from "../../support/text.js";
import {
  checkChoice,
  checkEach,
  checkObject,
  checkOnce,
  checkRolls,
  checkRule,
  checkText,
  ifGiven,
  RuleFault,
  refuseRule,
  withoutGaps,
} from "../checking.js";
import { findHand, type Hand, type NoScore, OUTRIGHTS } from "./hands.js";
import { checkWholeDollars, DUEL, type DuelRules, LEADS, MAX_TRIES, PAIR_SCORES } from "./rules.js";

/** The most stakes that a hand pays or costs. */
export const MAX_MULTIPLE = 1000;

/** Three dice fall in this many ways, if their order is ignored. */
const MAX_HANDS = 56;

export const HAND_KEYS = ["name", "rolls", "point", "pays", "costs", "outright"] as const;
export const NO_SCORE_KEYS = ["costs", "outright"] as const;
const KEYS = [...Object.keys(DUEL), "computerPurse", "maxBet", "hands", "noScore"];

function isWholeUpTo(most: number, count: unknown): boolean {
  return Number.isInteger(count) && (count as number) >= 1 && (count as number) <= most;
}

/** An unknown key is refused, as it is likely a slip. */
function checkKeys(path: RulesPath, data: object, keys: readonly string[]): void {
  for (const key of Object.keys(withoutGaps(checkObject(path, data, "keys and values")))) {
    checkChoice([...path, key], key, keys, "rule");
  }
}

function checkMultiple(path: RulesPath, multiple: number): number {
  if (isWholeUpTo(MAX_MULTIPLE, multiple)) return multiple;
  const wanted = `a whole multiple of the stake, from 1 to ${grouped(MAX_MULTIPLE)}`;
  return refuseRule(path, `${path.at(-1)} is ${wanted}, not ${quote(multiple)}.`);
}

function checkNoScore(path: RulesPath, noScore: NoScore, keys: readonly string[] = NO_SCORE_KEYS): NoScore {
  checkKeys(path, noScore, keys);
  return withoutGaps({
    costs: ifGiven([...path, "costs"], noScore.costs, checkMultiple),
    outright: ifGiven([...path, "outright"], noScore.outright, (at, word) =>
      checkChoice(at, word, OUTRIGHTS),
    ),
  });
}

function checkHand(path: RulesPath, given: Hand): Hand {
  const onLosing = checkNoScore(path, given, HAND_KEYS);
  const hand: Hand = withoutGaps({
    name: ifGiven([...path, "name"], given.name, checkText),
    rolls: ifGiven([...path, "rolls"], given.rolls, checkRolls),
    point: ifGiven([...path, "point"], given.point, (at, face) => checkRule(at, () => checkFace(face))),
    pays: ifGiven([...path, "pays"], given.pays, checkMultiple),
    ...onLosing,
  });
  return hand.rolls || hand.point
    ? hand
    : refuseRule(path, 'A hand needs "rolls" or "point", to say which throws it holds.');
}

function checkHands(path: RulesPath, given: readonly Hand[]): Hand[] {
  const hands = checkEach(path, given, checkHand);
  if (hands.length > MAX_HANDS) refuseRule(path, `A duel has at most ${MAX_HANDS} hands, one for each roll.`);
  const reached = new Set(ALL_ROLLS.map((dice) => findHand(hands, dice)));
  const hidden = hands.findIndex((_, at) => !reached.has(at));
  if (hidden < 0) return hands;
  return refuseRule(
    [...path, hidden],
    "No throw can reach this hand, as the hands above it hold all of its throws.",
  );
}

function checkPurse(path: RulesPath, dollars: number): number {
  return checkRule(path, () => checkStartingPurse(checkWholeDollars(dollars)));
}

function checkTries({ tries, rerolls }: DuelRules): DuelRules["tries"] {
  if (tries !== "unlimited" && !isWholeUpTo(MAX_TRIES, tries)) {
    refuseRule(
      ["tries"],
      `tries is a whole number from 1 to ${MAX_TRIES}, or "unlimited", not ${quote(tries)}.`,
    );
  }
  if (tries !== "unlimited" || !rerolls) return tries;
  throw new RuleFault(
    "rerolls cannot go with unlimited tries: nobody would stop short of the best hand. Give tries a number.",
    [["rerolls"], ["tries"]],
  );
}

/** The standard duel with the given house rules, checked and frozen. */
export function checkedDuel(houseRules: Partial<DuelRules> = DUEL): DuelRules {
  checkChoice(["kind"], checkObject([], houseRules, "a duel's rules").kind ?? DUEL.kind, [DUEL.kind]);
  return checkOnce<DuelRules>(houseRules, () => {
    checkKeys([], houseRules, KEYS);
    const rules: DuelRules = { ...DUEL, ...withoutGaps(houseRules) };
    return withoutGaps({
      ...rules,
      name: checkText(["name"], rules.name),
      currency: checkText(["currency"], rules.currency),
      purse: checkPurse(["purse"], rules.purse),
      computerPurse: ifGiven(["computerPurse"], rules.computerPurse, checkPurse),
      maxBet: ifGiven(["maxBet"], rules.maxBet, (at, cap) => checkRule(at, () => checkWholeDollars(cap))),
      pairScore: checkChoice(["pairScore"], rules.pairScore, PAIR_SCORES),
      rerolls: checkChoice(["rerolls"], rules.rerolls, [true, false]),
      tries: checkTries(rules),
      lead: checkChoice(["lead"], rules.lead, LEADS),
      hands: ifGiven(["hands"], rules.hands, checkHands),
      noScore: ifGiven(["noScore"], rules.noScore, checkNoScore),
    });
  });
}
