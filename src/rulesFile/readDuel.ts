import { checkedDuel, HAND_KEYS, NO_SCORE_KEYS } from "../games/duel/checkedDuel.js";
import { type Hand, OUTRIGHTS } from "../games/duel/hands.js";
import { type DuelRules, LEADS, PAIR_SCORES } from "../games/duel/rules.js";
import { type Fields, fieldsOf, itemsOf, refuseAt, textOf, type Value } from "./tree.js";
import {
  COMMON_KEYS,
  optional,
  orInherited,
  readCommon,
  readKeyword,
  readMoney,
  readName,
  readNumber,
  readRolls,
  readYesOrNo,
} from "./values.js";

export const DUEL_KEYS = [
  ...COMMON_KEYS,
  "computerPurse",
  "tries",
  "pairScore",
  "rerolls",
  "lead",
  "hands",
  "noScore",
] as const;

function readMultiple(value: Value): number {
  const text = textOf(value, "a number");
  return text === "1.000" ? refuseAt(value, '"1.000" is ambiguous. Write 1000 or 1.') : readNumber(value);
}

function readHand(fields: Fields<(typeof HAND_KEYS)[number]>): Hand {
  return {
    name: optional(fields.name, readName),
    rolls: optional(fields.rolls, readRolls),
    point: orInherited(fields.point, readNumber, undefined),
    pays: orInherited(fields.pays, readMultiple, undefined),
    costs: orInherited(fields.costs, readMultiple, undefined),
    outright: optional(fields.outright, (value) => readKeyword(value, "outright", OUTRIGHTS)),
  };
}

function readHands(value: Value): Hand[] {
  return itemsOf(value).map((item) => readHand(fieldsOf(item, "a hand", HAND_KEYS)));
}

export function readDuel(root: Value, base: DuelRules): DuelRules {
  const fields = fieldsOf(root, "a duel", DUEL_KEYS);
  const common = readCommon(fields, base);
  return checkedDuel({
    ...common,
    computerPurse: optional(fields.computerPurse, (at) => readMoney(at, common.currency), base.computerPurse),
    tries: orInherited(fields.tries, readNumber, base.tries),
    pairScore: orInherited(
      fields.pairScore,
      (at) => readKeyword(at, "pairScore", PAIR_SCORES),
      base.pairScore,
    ),
    rerolls: orInherited(fields.rerolls, (at) => readYesOrNo(at, "rerolls"), base.rerolls),
    lead: orInherited(fields.lead, (at) => readKeyword(at, "lead", LEADS), base.lead),
    hands: optional(fields.hands, readHands, base.hands),
    noScore: optional(fields.noScore, (at) => readHand(fieldsOf(at, "noScore", NO_SCORE_KEYS)), base.noScore),
  });
}
