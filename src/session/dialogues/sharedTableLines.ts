/** What a line means at a table with several players. */

import type { Seat } from "../../games/Game.js";
import { nameKey } from "../../games/names.js";
import { parseNamedBets, readsAsBet, wagersFor } from "../../games/table/parseBets.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import type { Wager } from "../../games/table/wagers.js";
import { formatMoney, parseMoney } from "../../money/amounts.js";
import { refuseOption, TridiceError } from "../../support/errors.js";
import { listOf, quote } from "../../support/text.js";
import { paragraph } from "../../wording/blocks.js";
import type { Move } from "../moves.js";
import { checkJoiningName } from "../names.js";
import type { Progress } from "../Progress.js";
import type { Meaning } from "./Dialogue.js";
import { commandIn } from "./Dialogue.js";
import { refuseStranger, seatNamed, splitByPlayer } from "./playersLine.js";

function refuse(message: string): never {
  throw new TridiceError("bad-bet", message);
}

/** What a player has down once `text` is added to `down`. */
function betsAfter(table: Table, seat: number, text: string, down: readonly Wager[]): readonly Wager[] {
  const game = table.gameOf(seat);
  const word = commandIn(text);
  if (word === "clear") return [];
  if (word !== "again") {
    const typed = parseNamedBets(table.rules, text);
    if (
      typed.some(({ amount = "" }) => commandIn(amount) === "max") &&
      seatNamed(table.seats(), "max") >= 0
    ) {
      refuse('With Max at the table, "max" is not an amount. For the most that is allowed, type "all".');
    }
    return wagersFor(game, typed, down);
  }
  const { lastBets } = table.seats()[seat];
  if (lastBets.length === 0) refuse("There are no earlier bets to lay again.");
  if (down.length > 0) refuse('Bets are already down. Add to them, or take them back with "clear".');
  return game.checkBets(lastBets);
}

/** A line of bets by one player or several. It is all checked before any of it is laid. */
export function readPlayersBets(table: Table, line: string): Meaning {
  const laid = new Map<number, readonly Wager[]>();
  const parts = splitByPlayer(table.rules, table.seats(), line);
  for (const { seat, text } of parts) {
    const { present, bets } = table.seats()[seat];
    const name = table.labelOf(seat);
    if (!present)
      throw new TridiceError("bad-option", `${name} has left the table. To come back: join ${name}`);
    try {
      laid.set(seat, betsAfter(table, seat, text, laid.get(seat) ?? bets));
    } catch (error) {
      if (!(error instanceof TridiceError)) throw error;
      const rest = parts.length > 1 ? " Nothing in this line was laid." : "";
      throw new TridiceError(error.code, `${name}: ${error.message}${rest}`);
    }
  }
  return { moves: [...laid].map(([seat, bets]): Move => ({ type: "lay", seat, bets })) };
}

/** The last bets of everyone who has none down and can afford them, and a word on those who cannot. */
export function repeatBets(table: Table): Meaning {
  const waiting = [...table.seats().entries()].filter(
    ([, { present, bets, lastBets }]) => present && bets.length === 0 && lastBets.length > 0,
  );
  if (waiting.length === 0) refuse("Nobody is waiting to lay their last bets again.");
  const money = (dollars: number): string => formatMoney(dollars, table.rules.currency);
  const able = waiting.filter(([, { lastBets, purse }]) => totalOf(lastBets) <= purse);
  const short = waiting
    .filter((entry) => !able.includes(entry))
    .map(
      ([seat, { lastBets, purse }]) =>
        `${table.labelOf(seat)} (${money(totalOf(lastBets))}, with ${money(purse)})`,
    );
  return {
    moves: able.map(([seat, { lastBets }]): Move => ({ type: "lay", seat, bets: lastBets })),
    blocks:
      short.length > 0
        ? [paragraph(`Cannot afford the same again: ${listOf(short, "and")}.`, "warning")]
        : [],
  };
}

/** Splits an amount off the end of some words, with its currency if that is a word of its own. */
function splitAmount(words: readonly string[], currency: string): [name: string[], amount?: string] {
  const length = words.slice(-2).some((word) => nameKey(word) === nameKey(currency)) ? 2 : 1;
  const amount = words.slice(-length).join(" ");
  const isAmount = words.length > length && /^[-−+.\p{Sc}]*\p{Nd}/u.test(amount.replace(currency, "").trim());
  return isAmount ? [words.slice(0, -length), amount] : [[...words]];
}

/** What follows `join`: a name, and perhaps an amount. A slip must not seat someone for good. */
export function readJoin(progress: Progress, table: Table, text: string): Move {
  const { rules } = table;
  const [words, amount] = splitAmount(text.trim().split(/\s+/), rules.currency);
  if (amount !== undefined && words.length > 1 && /^(with|for)$/i.test(words[words.length - 1])) words.pop();
  const typed = words.join(" ").replace(/:$/, "");
  const seat = seatNamed(table.seats(), typed);
  const known: Seat | undefined = table.seats()[seat];
  if (known?.present && amount !== undefined) {
    const name = table.labelOf(seat);
    refuseOption(
      `${name} is already playing. To add money, type "leave ${name}" and then join with the amount.`,
    );
  }
  if (!known && /\n|\s(and|&)\s/i.test(text.trim()))
    refuseOption("Join one player at a time, on a line of their own.");
  if (!known && words.length > 1 && /^\p{Sc}?[\d.,]+$/u.test(words[0]))
    refuseOption('Put the name first, as in "join Di 50".');
  if (
    !known &&
    amount !== undefined &&
    words.length > 1 &&
    !text.includes(":") &&
    readsAsBet(rules, words[words.length - 1])
  ) {
    refuseOption(`Join first, and then bet. If ${quote(typed)} is the whole name, put a colon after it.`);
  }
  // An unaccented name that is already playing is someone new, and one that has left is coming back.
  const name = checkJoiningName(progress, known && !known.present ? known.name : typed);
  return {
    type: "join",
    name,
    amount: amount === undefined ? undefined : parseMoney(amount, rules.currency),
  };
}

/** What follows `leave`. */
export function readLeave(table: Table, text: string): Move {
  if (text.trim() === "") {
    throw new TridiceError("bad-option", 'Say who leaves, as in "leave Bob". To stop playing: quit');
  }
  const seat = seatNamed(table.seats(), text);
  return seat < 0 ? refuseStranger(table.seats(), text.trim()) : { type: "leave", seat };
}
