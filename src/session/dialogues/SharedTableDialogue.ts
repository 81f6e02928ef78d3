import { faceNamedAt } from "../../dice/faces.js";
import { nameKey } from "../../games/names.js";
import { type Table, totalOf } from "../../games/table/Table.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { sumOfDollars } from "../../money/cents.js";
import { TridiceError } from "../../support/errors.js";
import { counted, listOf, printable } from "../../support/text.js";
import { type Block, paragraph, type Words } from "../../wording/blocks.js";
import { betsText, throwText } from "../../wording/table.js";
import type { Move } from "../moves.js";
import type { Progress, Round, Step } from "../Progress.js";
import { houseText, paymentsBlock } from "../rounds.js";
import type { Dialogue, Meaning, Question } from "./Dialogue.js";
import { commandIn, exampleBets, facesText, parseDice } from "./Dialogue.js";
import { TABLE_COMMANDS } from "./playersLine.js";
import { readJoin, readLeave, readPlayersBets, repeatBets } from "./sharedTableLines.js";

const MOST_NAMED_AS_BROKE = 3;
const MOST_LETTERS_OF_NAMES = 45;

/** Several players at a table, whose lines add up until the throw. */
export class SharedTableDialogue implements Dialogue {
  readonly commands = TABLE_COMMANDS;
  readonly #progress: Progress;
  readonly #table: Table;

  constructor(progress: Progress, table: Table) {
    this.#progress = progress;
    this.#table = table;
  }

  advice(): string {
    return `Type a name and a bet, as in "${this.#example()}", then "throw". Also: help.`;
  }

  helpRows(): string[][] {
    const { rules } = this.#table;
    const name = this.#firstName();
    const typedDice = [`throw ${facesText([3, 3, 2], rules)}`, "settle every bet on these dice"];
    return [
      [`${name} ${exampleBets(rules)[1]}`, "add to a player's bets; another name may follow"],
      [`${name} clear`, "take that player's bets back"],
      [`again, ${name} again`, "lay the last bets again: everyone's, or one player's"],
      ["bets", "all the bets that are down"],
      this.#progress.hasRealDice() ? typedDice : ["throw", "throw the dice, and settle every bet"],
      ["join Di, join Di 50", "seat a player, with the usual purse or that amount"],
      ["leave Di", "let a player go, with any bets returned"],
    ];
  }

  question(): Question {
    const present = this.#table.seats().filter((seat) => seat.present);
    const betting = present.filter(({ bets }) => bets.length > 0).length;
    const round = `Round ${this.#progress.rounds.length + 1}.`;
    if (present.length === 0)
      return { text: `${round} Nobody is at the table`, hint: "join and a name, or quit" };
    if (betting === 0) {
      const again = present.some(({ lastBets }) => lastBets.length > 0) ? "again" : "help";
      return { text: `${round} Bets`, hint: `such as ${this.#example()}, or ${again}` };
    }
    const text = `${round} Bets from ${betting} of ${present.length}. More bets`;
    return { text, hint: "or throw", shortcut: { line: "throw", label: "throw" } };
  }

  read(line: string): Meaning | undefined {
    const [, command = "", rest = ""] = /^\s*(join|leave|throw)(?:[\s:]+(.*))?$/is.exec(line) ?? [];
    if (/^join$/i.test(command)) return { moves: [readJoin(this.#progress, this.#table, rest)] };
    if (/^leave$/i.test(command)) return { moves: [readLeave(this.#table, rest)] };
    const isClosed = this.#table.awaiting().type === "throw";
    if (command !== "") return isClosed ? undefined : { moves: this.#readThrow(rest) };

    const word = commandIn(line);
    if (word === "again") return repeatBets(this.#table);
    if (word === "bets")
      return { blocks: this.openRound().length > 0 ? this.openRound() : [paragraph("No bets are down.")] };
    if (word === "" && !isClosed) {
      throw new TridiceError("bad-bet", `Type a name and a bet, as in "${this.#example()}", or throw.`);
    }
    // The dealer may type the dice without `throw`, and a late bet while they are asked for.
    const isDice = this.#progress.hasRealDice() && this.#readsAsDice(line);
    if (isClosed && (isDice || word === "")) return undefined;
    return isDice ? { moves: this.#readThrow(line) } : readPlayersBets(this.#table, line);
  }

  whoseDice(): string {
    return `Round ${this.#progress.rounds.length + 1}. The dealer's throw`;
  }

  tell({ move, round, seats }: Step, fresh: boolean): Block[] {
    if (round) return this.#tellRound(round, fresh);
    if (move.type === "lay") {
      const left = this.#money(sumOfDollars([seats[move.seat].purse, -totalOf(move.bets)]));
      const bets = move.bets.length > 0 ? betsText(this.#table.rules, move.bets) : "no bets";
      return [paragraph(`${this.#table.labelOf(move.seat)}: ${bets}. ${left} left.`)];
    }
    if (move.type === "leave") {
      const { purse, brought, bets } = seats[move.seat];
      const net = formatNet(sumOfDollars([purse, -brought]), this.#table.rules.currency);
      const returned = bets.length > 0 ? " Their bets are returned." : "";
      return [
        paragraph(`${this.#table.labelOf(move.seat)} leaves with ${this.#money(purse)} (${net}).${returned}`),
      ];
    }
    if (move.type !== "join") return [];
    const seat = this.#table.seats().findIndex(({ name }) => nameKey(name) === nameKey(move.name));
    const purse = this.#money(this.#table.seats()[seat].purse);
    return [
      paragraph(`${this.#table.labelOf(seat)} ${seat < seats.length ? "is back" : "joins"} with ${purse}.`),
    ];
  }

  recall(round: Round, lead: string): Block[] {
    return [paragraph(lead), ...this.#tellRound(round, false)];
  }

  openRound(): Block[] {
    const rows = this.#table
      .seats()
      .flatMap(({ bets }, seat) =>
        bets.length > 0 ? [[this.#table.labelOf(seat), betsText(this.#table.rules, bets)]] : [],
      );
    return rows.length > 0 ? [{ type: "table", align: "ll", heading: ["Player", "Bets down"], rows }] : [];
  }

  /** The purses are in each round's payments, so this is only for the start. */
  status(): Block[] {
    if (this.#progress.rounds.length > 0) return [];
    const present = this.#table.seats().filter((seat) => seat.present);
    const purses = new Set(present.map(({ purse }) => this.#money(purse)));
    if (purses.size !== 1) return [];
    const names = listOf(
      present.map(({ name }) => printable(name)),
      "and",
    );
    const who = `${counted(present.length, "player")}, with ${[...purses][0]}${present.length > 1 ? " each" : ""}`;
    return [paragraph(names.length > MOST_LETTERS_OF_NAMES ? `${who}.` : `${who}: ${names}.`)];
  }

  ending(): string {
    return `Nobody can cover the minimum bet of ${this.#money(this.#table.rules.minBet)}. The game is over.`;
  }

  #readThrow(faces: string): Move[] {
    if (faces.trim() === "") return [{ type: "close" }];
    if (this.#progress.hasRealDice())
      return [{ type: "close" }, parseDice(faces, "throw", this.#table.rules)];
    throw new TridiceError("bad-option", 'The program throws the dice in this game, so type "throw" alone.');
  }

  /** Whether a line holds only digits, or else several pictures and no amount. */
  #readsAsDice(line: string): boolean {
    const words = line
      .normalize("NFKC")
      .trim()
      .split(/[\s,;/–-]+/);
    const pictures = words.filter((_, at) => faceNamedAt(words, at, this.#table.rules.faces ?? []));
    return (
      words.every((word) => /^\d*$/.test(word)) || (pictures.length > 1 && !/\d|\b(all|max)\b/i.test(line))
    );
  }

  #tellRound(round: Round, fresh: boolean): Block[] {
    const { rules } = this.#table;
    const [dice] = round.throws;
    const caption: Words[] = [
      { text: throwText(rules, dice), tone: "heading" },
      { text: houseText(round, rules.currency) },
    ];
    const broke = round.results.filter(({ stake, purse }) => stake > 0 && purse < rules.minBet);
    const who =
      broke.length > MOST_NAMED_AS_BROKE
        ? counted(broke.length, "player")
        : listOf(
            broke.map(({ seat }) => this.#table.labelOf(seat)),
            "and",
          );
    if (broke.length > 0) caption.push({ text: `Out of money: ${who}.`, tone: "warning" });
    return [
      { type: "dice", faces: dice.faces, named: rules.faces, caption, fresh },
      paymentsBlock(this.#table, round),
    ];
  }

  #firstName(): string {
    return printable(this.#table.seats().find(({ present }) => present)?.name ?? "Ann");
  }

  #example(): string {
    return `${this.#firstName()} ${exampleBets(this.#table.rules)[0]}`;
  }

  #money(dollars: number): string {
    return formatMoney(dollars, this.#table.rules.currency);
  }
}
