import { Dice } from "../../dice/Dice.js";
import { checkFace } from "../../dice/faces.js";
import { DiceGame } from "../../games/duel/DiceGame.js";
import type { Choice } from "../../games/duel/turn.js";
import { TableGame } from "../../games/table/TableGame.js";
import { Player } from "../../money/Player.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { quote } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";
import type { DiceSetting } from "../DiceSupply.js";
import type { Move } from "../moves.js";
import { DuelPlay, type Play, TablePlay } from "../plays.js";
import { FORMAT, VERSION } from "./entries.js";

/** A line of a journal, parsed but not yet checked. */
export type Entry = Readonly<Record<string, unknown>>;

/** Seeded dice are wound forward to their position, and this many take about a second. */
const MAX_POSITION = 200_000_000;

export function damaged(cause: string): never {
  throw new TridiceError("bad-save", cause);
}

export function parseEntry(line: string): Entry | undefined {
  try {
    const entry: unknown = JSON.parse(line);
    return typeof entry === "object" && entry !== null ? (entry as Entry) : undefined;
  } catch {
    return undefined;
  }
}

function field<Value>(value: unknown, type: "number" | "string" | "object", what: string): Value {
  return typeof value === type && value !== null
    ? (value as Value)
    : damaged(`The ${what} is missing or unreadable.`);
}

function list(value: unknown, what: string, length?: number): readonly unknown[] {
  if (Array.isArray(value) && value.length === (length ?? value.length)) return value;
  return damaged(`The ${what} is missing or unreadable.`);
}

function faces(value: unknown, what: string, length?: number): number[] {
  return list(value, what, length).map((face) => checkFace(field(face, "number", "face")));
}

export function checkVersion({ format, version }: Entry): void {
  if (format !== FORMAT) damaged("This is not a Tridice save.");
  if (field<number>(version, "number", "format version") === VERSION) return;
  const wayOut =
    Number(version) > VERSION ? "is newer than this Tridice. Update Tridice to open it" : "is unknown";
  damaged(`Format version ${version} ${wayOut}.`);
}

export function readDice(value: unknown): DiceSetting {
  const dice = field<Entry>(value, "object", "dice source");
  const source = field<string>(dice.source, "string", "dice source");
  if (source === "secure" || source === "ask") return { source };
  const position = field<number>(dice.position, "number", "position of the dice");
  if (!Number.isInteger(position) || position < 0 || position > MAX_POSITION) {
    damaged(`The dice cannot be at position ${position}.`);
  }
  if (source === "seed") return { source, seed: field(dice.seed, "string", "seed"), position };
  if (source === "given") return { source, faces: faces(dice.faces, "list of faces"), position };
  return damaged(`${quote(source)} is not a dice source.`);
}

/** The game that a header starts. */
export function readHeader(header: Entry): Play {
  const rules = defineRules(field(header.rules, "object", "rule set"));
  const purses = field<Entry>(header.purses, "object", "starting purse");
  const purseOf = (side: string): number => field(purses[side], "number", "starting purse");
  if (rules.kind === "table")
    return new TablePlay(new TableGame({ rules: { ...rules, purse: purseOf("human") } }));
  const names = field<Entry>(header.names, "object", "name");
  const playerOf = (side: string): Player => new Player(field(names[side], "string", "name"), purseOf(side));
  return new DuelPlay(new DiceGame(playerOf("human"), playerOf("computer"), { rules }));
}

export function readMove(entry: Entry): Move {
  if ("throw" in entry) {
    const [first, second, third] = faces(entry.throw, "throw", 3);
    return { type: "throw", dice: new Dice(first, second, third) };
  }
  if ("bets" in entry) {
    const bets = list(entry.bets, "list of bets").map((bet) => {
      const [spot, stake] = list(bet, "bet", 2);
      return { spot: field<string>(spot, "string", "spot"), stake: field<number>(stake, "number", "stake") };
    });
    return { type: "bets", bets };
  }
  if ("stake" in entry) return { type: "stake", stake: field(entry.stake, "number", "stake") };
  if ("toss" in entry) return { type: "toss", face: field(entry.toss, "number", "toss") };
  if ("choice" in entry) return { type: "choice", choice: field<Choice>(entry.choice, "string", "choice") };
  return damaged("This line holds no stake, throw or choice.");
}
