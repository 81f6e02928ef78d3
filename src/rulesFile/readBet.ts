import { Dice } from "../dice/Dice.js";
import { type Faces, parseFaces } from "../dice/faces.js";
import { ALL_ROLLS } from "../dice/rolls.js";
import { checkCoversMinBet } from "../games/RuleSet.js";
import { type Odds, type Payout, parseOdds } from "../games/table/payouts.js";
import {
  type Bet,
  type Condition,
  HIGHEST_TOTAL,
  LOWEST_TOTAL,
  type TableRules,
  totalsBetween,
} from "../games/table/rules.js";
import { payoutOn, spotsOfBet } from "../games/table/spots.js";
import { BETWEEN_BETS, splitWords } from "../games/table/words.js";
import { quote } from "../support/printable.js";
import { checkAt, type Entry, type Fields, fieldsOf, itemsOf, refuseAt, textOf, type Value } from "./tree.js";
import { orInherited, readCap, readKeyword, readName, readYesOrNo, withoutGaps } from "./values.js";

export const CONDITIONS = ["face", "two-faces", "any-triple", "total", "rolls"] as const;
export const BET_KEYS = ["when", "pays", "totals", "triplesLose", "rolls", "label", "maxBet"] as const;
export const LONGEST_BET_NAME = 40;

type BetKey = (typeof BET_KEYS)[number];

const ONLY_WHEN: Partial<Record<BetKey, Condition["when"]>> = {
  totals: "total",
  triplesLose: "total",
  rolls: "rolls",
};

function readOdds(value: Value): Odds {
  const text = textOf(value, "odds, such as 30 to 1");
  return checkAt(value, () => parseOdds(text));
}

function readFacePayouts(value: Value): [Payout, Payout, Payout] {
  const payouts = itemsOf(value).map((item) =>
    /^loses?$/i.test(textOf(item, "odds")) ? "lose" : readOdds(item),
  );
  if (payouts.length === 3) return [payouts[0], payouts[1], payouts[2]];
  if (value.shape === "text") return [payouts[0], payouts[0], payouts[0]];
  return refuseAt(value, "A face bet has three payouts, for one, two and three dice, such as [1, 2, 10].");
}

function readRun(at: Value, text: string): number[] {
  const run = /^(\d+)(?:\.0+)?(?:\s*(?:[-‐‑‒–—−]|to|\.\.)\s*(\d+))?$/i.exec(text.trim());
  if (!run) return refuseAt(at, `${quote(text.trim())} is not a total, or a range such as 3-7.`);
  const [lowest, highest] = [Number(run[1]), Number(run[2] ?? run[1])];
  for (const total of [lowest, highest].filter((end) => end < LOWEST_TOTAL || end > HIGHEST_TOTAL)) {
    refuseAt(at, `Three dice cannot total ${total}. Totals run from ${LOWEST_TOTAL} to ${HIGHEST_TOTAL}.`);
  }
  if (lowest > highest) refuseAt(at, `${quote(text.trim())} runs backwards. Write ${highest}-${lowest}.`);
  return totalsBetween(lowest, highest);
}

function readTotals(value: Value): number[] {
  const totals = itemsOf(value).flatMap((item) =>
    textOf(item, "a total or a range")
      .split(",")
      .flatMap((run) => readRun(item, run)),
  );
  return [...new Set(totals)].sort((a, b) => a - b);
}

function readRoll(value: Value): Faces {
  const faces = itemsOf(value).flatMap((item) => {
    const text = textOf(item, "a face").replace(/\.0+$/, "");
    return checkAt(item, () => parseFaces(text));
  });
  if (faces.length === 3) return new Dice(faces[0], faces[1], faces[2]).sorted();
  return refuseAt(value, "A roll has three faces, as in rolls: [[1, 2, 3], [4, 5, 6]].");
}

function readCondition(entry: Entry, fields: Fields<BetKey>): Condition {
  const required = (key: BetKey): Value =>
    fields[key] ?? refuseAt(entry, `${quote(entry.key)} needs "${key}". A bet is always written whole.`);
  const when = readKeyword(required("when"), "when", CONDITIONS);
  for (const key of BET_KEYS) {
    const only = ONLY_WHEN[key] ?? when;
    if (fields[key] && only !== when) refuseAt(fields[key], `${key} goes with "when: ${only}" only.`);
  }
  if (when === "face") return { when, pays: readFacePayouts(required("pays")) };

  const pays = readOdds(required("pays"));
  if (when === "total") {
    const triplesLose = orInherited(fields.triplesLose, (value) => readYesOrNo(value, "triplesLose"), false);
    return { when, totals: readTotals(required("totals")), triplesLose, pays };
  }
  if (when !== "rolls") return { when, pays };
  const rolls = itemsOf(required("rolls")).map(readRoll);
  return { when, rolls: [...new Map(rolls.map((roll) => [String(roll), roll])).values()], pays };
}

/** Names must be typeable at the prompt, where punctuation parts one bet from the next. */
export function readBetName(entry: Entry): string {
  const name = entry.key.trim().normalize("NFC").toLowerCase();
  const typeable = /^[\p{L}\p{M}\p{N}]+([-_ ][\p{L}\p{M}\p{N}]+)*$/u.test(name) && !/^\d+$/.test(name);
  if (typeable && BETWEEN_BETS.includes(splitWords(name)[0].text)) {
    refuseAt(entry, `A bet's name cannot start with "and", which parts one bet from the next at the prompt.`);
  }
  if (typeable && name.length <= LONGEST_BET_NAME) return name;
  return refuseAt(
    entry,
    `${quote(entry.key)} cannot name a bet. Use up to ${LONGEST_BET_NAME} letters, digits and dashes, ` +
      'not digits alone, and put any other text in "label".',
  );
}

export function readBet(entry: Entry, table: TableRules): Bet {
  const name = readBetName(entry);
  if (entry.value.shape === "text") {
    refuseAt(
      entry.value,
      `A bet is written whole, as in ${name}: { when: any-triple, pays: 30 }, or is null to take it off.`,
    );
  }
  const fields = fieldsOf(entry.value, "a bet", BET_KEYS);
  const maxBet = fields.maxBet && readCap(fields.maxBet, table.currency);
  checkAt(fields.maxBet ?? entry, () => checkCoversMinBet(table, "this bet's maxBet", maxBet));
  const label = fields.label && fields.label.shape !== "nothing" ? readName(fields.label) : undefined;
  const bet: Bet = withoutGaps({ name, label, ...readCondition(entry, fields), maxBet });

  const [spot] = spotsOfBet(bet);
  if (ALL_ROLLS.every((dice) => payoutOn(spot, dice) === "lose")) {
    refuseAt(entry, `${quote(entry.key)} loses on every throw. To take a bet off the table, set it to null.`);
  }
  return bet;
}
