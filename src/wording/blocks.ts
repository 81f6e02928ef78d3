import type { NamedFace } from "../dice/faces.js";

/** What a piece of text is, which a front end may show with weight or colour. */
export type Tone = "heading" | "quiet" | "gain" | "loss" | "warning" | "advice";

export interface TonedText {
  readonly text: string;
  readonly tone?: Tone;
}

/** A bar's length is a share of the longest that fits. */
export type Cell = string | TonedText | { readonly bar: number };

export interface TableBlock {
  readonly type: "table";
  /** An `l` or an `r` for each column. */
  readonly align: string;
  readonly heading?: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** It must be seen at a glance: a row keeps to one line, and a long table is set in columns. */
  readonly compact?: boolean;
}

export interface DiceBlock {
  readonly type: "dice";
  readonly faces: readonly number[];
  /** The table's pictures, if it has them. */
  readonly named?: readonly NamedFace[];
  /** It names the faces too, so it can stand for the dice. */
  readonly caption: readonly TonedText[];
  /** Whether the program has just thrown them, so that they may tumble. */
  readonly fresh?: boolean;
  /** A throw that does not count, which need not stay drawn. */
  readonly passing?: boolean;
}

/** Two purses, and the first one's share of all the money. */
export interface BalanceBlock {
  readonly type: "balance";
  readonly sides: readonly string[];
  readonly share: number;
}

/** A part of what a game says, before a terminal lays it out or a session makes it plain text. */
export type Block =
  | ({ readonly type: "paragraph" } & TonedText)
  | { readonly type: "gap" }
  | TableBlock
  | DiceBlock
  | BalanceBlock;

export const GAP: Block = { type: "gap" };

export function paragraph(text: string, tone?: Tone): Block {
  return { type: "paragraph", text, tone };
}

/** Heads the column of numbers by which bets can be typed. */
export const BET_NUMBER_HEADING = "#";

export function table(align: string, rows: TableBlock["rows"], heading?: readonly string[]): Block {
  return { type: "table", align, rows, heading };
}

export function toneOfNet(net: number): Tone | undefined {
  if (net === 0) return undefined;
  return net > 0 ? "gain" : "loss";
}

export function plainCell(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return "text" in cell ? cell.text : "";
}

/** Not padded, as a chat's font seldom lines columns up. An empty cell keeps its place, unless its whole column is empty. */
function plainRows({ align, heading, rows }: TableBlock): string[] {
  const cells = rows.map((row) => row.map(plainCell));
  const used = [...align].flatMap((_, column) => (cells.some((row) => row[column]) ? [column] : []));
  return [...(heading ? [heading] : []), ...cells].map((row) =>
    used
      .map((column) => row[column] || "-")
      .join(" | ")
      .replace(/( \| -)+$/, ""),
  );
}

function plainLines(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
      return [block.text];
    case "gap":
      return [""];
    case "balance":
      return [block.sides.join(", ")];
    case "dice":
      return block.caption.map(({ text }) => text);
    case "table":
      return plainRows(block);
  }
}

export function plainTextOf(blocks: readonly Block[]): string {
  return blocks
    .flatMap(plainLines)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
