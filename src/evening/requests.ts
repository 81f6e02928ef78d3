/** What a guest, a dealer or the host may ask of an evening, and what comes of it. */
import { nameKey } from "../games/names.js";
import { formatMoney } from "../money/amounts.js";
import type { Meaning } from "../session/dialogues/Dialogue.js";
import { type Move, readMove, type Unchecked } from "../session/moves.js";
import { unquoted } from "../session/names.js";
import type { Step } from "../session/Progress.js";
import { attempt, refuseOption, TridiceError } from "../support/errors.js";
import { listOf, printable, quote } from "../support/text.js";
import { type Block, paragraph, plainTextOf } from "../wording/blocks.js";
import { Conflict, type Evening, type Guest, type HostedTable, type Sender } from "./Evening.js";
import { addGuest, firstEmptySeat, renameGuest, seatGuest } from "./seating.js";

/** A typed line, or else a page's move or list of moves, which has not been checked yet. */
export interface SendRequest {
  readonly id: string;
  readonly line?: string;
  readonly move?: unknown;
  /** The round and the table that the sender was looking at. */
  readonly round?: number;
  readonly table?: number;
}

export interface SendReply {
  readonly text: string;
  /** The table's version, once the request is played. */
  readonly version: number;
}

/**
 * What each move is to an evening. One for a round is refused once that round has gone,
 * and only the host may make one that corrects a guest's account.
 */
const MOVE_CONCERNS: Readonly<Record<Move["type"], "round" | "seat" | "account">> = {
  stake: "round",
  lay: "round",
  bets: "round",
  close: "round",
  toss: "round",
  throw: "round",
  choice: "round",
  undo: "round",
  join: "seat",
  leave: "seat",
  bank: "seat",
  rebuy: "account",
  cashout: "account",
  adjust: "account",
  rename: "account",
};

function forbid(message: string): never {
  throw new TridiceError("not-allowed", message);
}

function checkIsOpen({ settings }: Evening): void {
  if (settings.closed) throw new Conflict("out-of-turn", "The evening is closed.");
}

function checkHasNotCashedOut(evening: Evening, guest: Guest): void {
  if (evening.table(guest.table).stateOf(guest)?.gone === "cashout")
    forbid("You have cashed out. Ask a dealer to seat you again.");
}

function guestIn(evening: Evening, table: HostedTable, seat: number): Guest | undefined {
  const name = table.progress.game.seats()[seat]?.name;
  return evening.guests.find((guest) => guest.name === name);
}

/** The guest whose account a move corrects. */
function accountHolder(evening: Evening, table: HostedTable, move: Move | undefined): Guest | undefined {
  const isCorrection = move && MOVE_CONCERNS[move.type] === "account" && "seat" in move;
  return isCorrection ? guestIn(evening, table, Number(move.seat)) : undefined;
}

function meaningOf({ line, move }: SendRequest, table: HostedTable, seat?: number): Meaning {
  return line === undefined ? { moves: [move].flat().map(readMove) } : table.conversation.read(line, seat);
}

/**
 * The moves that a request stands for, if they can be played now. A request that has come late is told so,
 * even where it could no longer be read, as when the throw has emptied the purse that it would stake.
 */
function timelyMeaning(
  evening: Evening,
  table: HostedTable,
  request: SendRequest,
  read: () => Meaning,
): Meaning {
  const meaning = attempt(read);
  const isRefused = meaning instanceof TridiceError;
  const moves = isRefused ? [] : (meaning.moves ?? []);
  const isForRound = moves.some(({ type }) => MOVE_CONCERNS[type] === "round");
  if (moves.length > 0) checkIsOpen(evening);
  if (isForRound || (isRefused && meaning.code !== "not-allowed")) {
    const { round = table.openRound, table: number = table.number } = request;
    if (number !== table.number)
      throw new Conflict(
        "out-of-turn",
        `That was for table ${number}, but you are now at table ${table.number}.`,
      );
    if (round !== table.openRound)
      throw new Conflict("out-of-turn", `Too late: round ${round} is not open. Nothing was staked.`);
  }
  if (isRefused) throw meaning;
  if (isForRound && firstEmptySeat(table) >= 0)
    throw new TridiceError("out-of-turn", "The duel starts when two guests have joined.");
  return meaning;
}

function seatedText(table: HostedTable, guest: Guest): Block {
  const purse = formatMoney(table.stateOf(guest)?.purse ?? 0, table.rules.currency);
  return paragraph(
    `${printable(guest.name)} is at table ${table.number}, ${table.rules.name}, with ${purse}.`,
  );
}

/** The table that a guest asks to sit at: by `table 2`, or by `join` for the one that they are at or are watching. */
function tableWanted(request: SendRequest, table: HostedTable, guest: Guest): number | undefined {
  const { line = "", move } = request;
  if ((move as Unchecked | undefined)?.type === "table") return Number((move as Unchecked).table);
  const typed = line.normalize("NFKC").trim().toLowerCase();
  if (typed === "join") return table.number;
  const number = /^table\s*(\d+)$/.exec(typed)?.[1];
  // The rules may have a bet called "table".
  const isBet =
    number && attempt(() => meaningOf(request, table, table.seatOf(guest)).moves?.[0].type) === "lay";
  return number && !isBet ? Number(number) : undefined;
}

function sendAsGuest(evening: Evening, guest: Guest, request: SendRequest): Block[] {
  const table = evening.table(guest.table);
  const wanted = tableWanted(request, table, guest);
  if (wanted !== undefined) {
    checkIsOpen(evening);
    checkHasNotCashedOut(evening, guest);
    if (wanted !== table.number || !table.stateOf(guest)?.present)
      seatGuest(evening, guest, evening.table(wanted));
    return [seatedText(evening.table(wanted), guest)];
  }

  const seat = table.seatOf(guest);
  const meaning = attempt(() =>
    timelyMeaning(evening, table, request, () => meaningOf(request, table, seat < 0 ? undefined : seat)),
  );
  if (!(meaning instanceof TridiceError) && !meaning.moves?.length) return [...(meaning.blocks ?? [])];
  if (seat < 0) forbid("You are watching this game, and have no seat in it.");
  checkHasNotCashedOut(evening, guest);
  if (meaning instanceof TridiceError) throw meaning;
  const { moves = [], blocks = [] } = meaning;
  const steps = attempt(() => table.playAs(seat, ...moves), "out-of-turn");
  if (!(steps instanceof TridiceError)) return [...table.conversation.tell(steps), ...blocks];
  throw table.awaiting().type === "throw" ? new Conflict(steps.code, steps.message) : steps;
}

/** A table knows only the guests who have sat at it, so `join` with any guest's whole name is read here. */
function staffMeaning(evening: Evening, table: HostedTable, request: SendRequest): Meaning {
  const name = /^\s*join\s(.+)$/i.exec(request.line ?? "")?.[1];
  const guest = name && evening.guestCalled(unquoted(name) ?? name);
  return guest ? { moves: [{ type: "join", name: guest.name }] } : meaningOf(request, table);
}

function sendAsStaff(evening: Evening, table: HostedTable, isHost: boolean, request: SendRequest): Block[] {
  const { moves = [], blocks = [] } = timelyMeaning(evening, table, request, () =>
    staffMeaning(evening, table, request),
  );
  const said: Block[] = [];
  let steps: Step[] = [];
  const tellSteps = (): void => {
    if (steps.length > 0) said.push(...table.conversation.tell(steps));
    steps = [];
  };

  for (const move of moves) {
    const handlesMoney =
      move.type === "join" ? move.amount !== undefined : MOVE_CONCERNS[move.type] === "account";
    if (handlesMoney && !isHost)
      forbid("Only the host can name an amount, rebuy, cash out, adjust or rename.");
    const holder = accountHolder(evening, table, move);
    if (holder && holder.table !== table.number)
      refuseOption(`${printable(holder.name)} is now at table ${holder.table}, and so is their purse.`);

    if (move.type === "join") {
      const guest = evening.guestCalled(move.name) ?? addGuest(evening, move.name, table);
      tellSteps();
      seatGuest(evening, guest, table, move.amount);
      said.push(seatedText(table, guest));
    } else if (move.type === "rename") {
      steps.push(...renameGuest(evening, holder ?? refuseOption("Nobody is in that seat."), move.name));
    } else steps.push(...table.play(move));
  }
  tellSteps();
  return [...said, ...blocks];
}

/** The host's line is for the first table, unless it corrects the account of a guest who is at another. */
function hostsTable(evening: Evening, request: SendRequest): HostedTable {
  if (request.table !== undefined || request.line === undefined) return evening.table(request.table ?? 1);
  const meant = evening.tables.flatMap((table) => {
    const holder = attempt(() => accountHolder(evening, table, meaningOf(request, table).moves?.[0]));
    return holder && !(holder instanceof TridiceError) && holder.table === table.number ? [holder] : [];
  });
  // A table takes a first name for the whole name, so several tables may each find someone.
  const line = `${nameKey(request.line).replace(/["“”]/g, " ")} `;
  const named = meant.filter(({ name }) => line.includes(` ${nameKey(name)} `));
  const [guest, another] = named.length > 0 ? named : meant;
  if (another) {
    const people = meant.map(({ name, table }) => `${quote(name)} at table ${table}`);
    refuseOption(`That could be ${listOf(people, "or")}. Give the whole name, or the table.`);
  }
  return evening.table(guest?.table ?? 1);
}

function tableOf(evening: Evening, sender: Sender, request: SendRequest): HostedTable {
  if (sender.role === "host") return hostsTable(evening, request);
  if (sender.role === "guest") return evening.table(evening.guests[sender.id].table);
  if ((request.table ?? sender.table) !== sender.table)
    forbid(`This link is for table ${sender.table} only.`);
  return evening.table(sender.table);
}

/** Plays a request whole, or refuses it and changes nothing. One that was accepted before is not played again. */
export function sendToEvening(evening: Evening, sender: Sender, request: SendRequest): SendReply {
  const table = tableOf(evening, sender, request);
  const play = (): Block[] =>
    sender.role === "guest"
      ? sendAsGuest(evening, evening.guests[sender.id], request)
      : sendAsStaff(evening, table, sender.role === "host", request);
  const text = evening.hasAccepted(sender, request.id)
    ? "That has been done already."
    : plainTextOf(evening.change(play, { sender, id: request.id }));
  return { text, version: table.text.length };
}
