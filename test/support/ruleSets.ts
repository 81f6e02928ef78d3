import fc from "fast-check";
import { defineRules } from "../../src/rulesFile/readRules.js";

const SIX = [1, 2, 3, 4, 5, 6];

/** All 216 rolls as plain faces, built apart from the source. */
export const ROLLS = SIX.flatMap((a) => SIX.flatMap((b) => SIX.map((c) => [a, b, c])));

/** The duel's scores, written out pair by pair: the row is the pair's face, the column the odd die. */
const PAIRS_AND_TRIPLES = [
  [7, 2, 2, 2, 2, 2],
  [1, 8, 3, 4, 4, 4],
  [1, 2, 9, 4, 5, 6],
  [1, 2, 3, 10, 5, 6],
  [1, 2, 3, 4, 11, 6],
  [1, 2, 3, 4, 5, 12],
];

export function expectedScore([a, b, c], pairScore = "lesser") {
  if (a !== b && b !== c && a !== c) return { 6: 0, 15: 13 }[a + b + c];
  const pair = b === c ? b : a;
  const odd = a + b + c - 2 * pair;
  return pairScore === "odd-die" && odd !== pair ? odd : PAIRS_AND_TRIPLES[pair - 1][odd - 1];
}

/** Chuck-a-luck's net on $1, straight from the rules of the game. */
export function expectedNet(spot, [a, b, c]) {
  const [total, alike] = [a + b + c, a === b && b === c];
  const [bet, face] = spot.split(":");
  return {
    single: [-1, 1, 2, 10][[a, b, c].filter((shown) => shown === Number(face)).length],
    triple: alike ? 30 : -1,
    big: total >= 11 && !alike ? 1 : -1,
    small: total <= 10 && !alike ? 1 : -1,
    field: total < 8 || total > 12 ? 1 : -1,
  }[bet];
}

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const between = (min, max) => fc.integer({ min, max });

/** Names, among them some that YAML would take for something else. */
const title = fc.oneof(
  fc.constantFrom("null", "~", "true", "007", "a: b", "#1, [x]", "*a", "“x”", "a\u00a0b", "王 🎲", "\x1b[2J"),
  fc.string({ minLength: 1, maxLength: 20 }).filter((text) => text.trim() !== ""),
);
const currency = maybe(fc.constantFrom("$", "£", "€", "kr", "R$"));
const odds = fc.oneof(
  between(0, 200),
  fc.tuple(between(1, 60), between(1, 8)).map(([win, stake]) => `${win} to ${stake}`),
);
const payout = fc.oneof(odds, fc.constant("lose"));
const face = between(1, 6);

const condition = fc.oneof(
  fc.record({ when: fc.constant("face"), pays: fc.tuple(payout, payout, odds) }),
  fc.record({ when: fc.constantFrom("two-faces", "any-triple"), pays: odds }),
  fc.record({
    when: fc.constant("total"),
    // The first total can be thrown without a triple, so the bet can always win.
    totals: fc.tuple(between(4, 17), fc.array(between(3, 18))).map(([first, rest]) => [first, ...rest]),
    triplesLose: maybe(fc.boolean()),
    pays: odds,
  }),
  fc.record({
    when: fc.constant("rolls"),
    rolls: fc.array(fc.tuple(face, face, face), { minLength: 1 }),
    pays: odds,
  }),
);
const bet = fc
  .tuple(condition, maybe(title), maybe(between(1000, 5000)))
  .map(([wins, label, maxBet]) => ({ ...wins, label, maxBet }));
const betName = fc.constantFrom(
  "big",
  "Lucky 7",
  "lucky",
  "any-pair",
  "été",
  "大",
  "null",
  "constructor",
  "1e3",
);

/** Tables whose limits allow any stake from $5 to $1,000. */
export const generatedTables = fc
  .record({
    kind: fc.constant("table"),
    name: maybe(title),
    currency,
    purse: between(1000, 1_000_000),
    minBet: maybe(between(1, 500).map((cents) => cents / 100)),
    maxBet: maybe(between(1000, 5000)),
    bets: fc.dictionary(betName, bet, { minKeys: 1, maxKeys: 5 }),
  })
  .map(defineRules);

export const generatedDuels = fc
  .record({
    kind: fc.constant("duel"),
    name: maybe(title),
    currency,
    purse: maybe(between(1, 500)),
    computerPurse: maybe(between(1, 500)),
    maxBet: maybe(between(1, 100)),
    tries: fc.oneof(between(1, 6), fc.constantFrom(20, "unlimited")),
    pairScore: fc.constantFrom("lesser", "odd-die"),
    rerolls: fc.boolean(),
    lead: fc.constantFrom("human", "computer", "toss"),
  })
  .map((rules) => defineRules({ ...rules, rerolls: rules.rerolls && rules.tries !== "unlimited" }));
