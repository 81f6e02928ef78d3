/** What a line means at a table with several players. */
import { nameKey } from "../../games/Game.js";
import { parseNamedBets } from "../../games/table/parseBets.js";
import { wagersFor } from "../../games/table/parseWagers.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import type { Wager } from "../../games/table/wagers.js";
import { formatMoney } from "../../money/formatMoney.js";
import { parseMoney } from "../../money/parseMoney.js";
import { listOf } from "../../support/phrases.js";
import { TridiceError } from "../../support/TridiceError.js";
import { paragraph } from "../../wording/blocks.js";
import type { Move } from "../Progress.js";
import { commandIn } from "./answers.js";
import type { Meaning } from "./Dialogue.js";
import { refuseStranger, splitByPlayer } from "./playersLine.js";

function refuse(message: string): never {
  throw new TridiceError("bad-bet", message);
}

/** What a player has down once `text` is added to `down`. */
function betsAfter(table: Table, seat: number, text: string, down: readonly Wager[]): readonly Wager[] {
  const game = table.gameOf(seat);
  const word = commandIn(text);
  if (word === "clear") return [];
  if (word !== "again") return wagersFor(game, parseNamedBets(table.rules, text), down);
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

/** What follows `join`: a name, and perhaps an amount. */
export function readJoin(table: Table, text: string): Move {
  const words = text.trim().split(/\s+/);
  const { currency } = table.rules;
  const isCurrency = (word = ""): boolean => nameKey(word) === nameKey(currency);
  const amountWords = isCurrency(words.at(-1)) || isCurrency(words.at(-2)) ? 2 : 1;
  const amount = words.slice(-amountWords).join(" ");
  if (words.length <= amountWords || !/^[-−+.\p{Sc}]*\p{Nd}/u.test(amount.replace(currency, "").trim())) {
    return { type: "join", name: text };
  }
  const name = words.slice(0, -amountWords).join(" ").replace(/:$/, "");
  return { type: "join", name, amount: parseMoney(amount, currency) };
}

/** What follows `leave`. */
export function readLeave(table: Table, text: string): Move {
  if (text.trim() === "")
    throw new TridiceError("bad-option", 'Say who leaves, as in "leave Bob". To stop playing: quit');
  const seat = table.seats().findIndex(({ name }) => nameKey(name) === nameKey(text));
  return seat < 0 ? refuseStranger(table.seats(), text.trim()) : { type: "leave", seat };
}
