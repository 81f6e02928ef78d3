import type { BalanceBlock, Block, Cell, DiceBlock, TableBlock, Tone, Words } from "../../wording/blocks.js";
import { bar } from "./charts.js";
import { columns, compactColumns, widthOfRows } from "./columns.js";
import { drawDice } from "./pips.js";
import type { Screen, Style } from "./Screen.js";
import { widthOf } from "./width.js";

const STYLES: Readonly<Record<Tone, Style>> = {
  heading: "bold",
  quiet: "dim",
  gain: "green",
  loss: "red",
  warning: "yellow",
  advice: "cyan",
};

const BALANCE_WIDTH = 24;

function styled({ text, tone }: Words): { text: string; style?: Style } {
  return { text, style: tone && STYLES[tone] };
}

function drawCell(screen: Screen, cell: Cell, barWidth: number): string {
  if (typeof cell === "string") return cell;
  if ("bar" in cell) return bar(screen, cell.bar, barWidth);
  return cell.tone ? screen.paint(STYLES[cell.tone], cell.text) : cell.text;
}

function tableLines(screen: Screen, { align, rows, heading, compact }: TableBlock): string[] {
  const drawn = (barWidth: number): string[][] =>
    rows.map((row) => row.map((cell) => drawCell(screen, cell, barWidth)));
  const hasBars = rows[0]?.some((cell) => typeof cell === "object" && "bar" in cell);
  const cells = drawn(hasBars ? screen.width - widthOfRows(align, [heading ?? [], ...drawn(0)]) : 0);
  return (compact ? compactColumns : columns)(screen, align, cells, heading);
}

/** Both purses, with a bar between them where there is room. */
function balanceLines(screen: Screen, { sides, share }: BalanceBlock): string[] {
  if (widthOf(sides.join("")) + BALANCE_WIDTH + 4 > screen.width)
    return sides.flatMap((side) => screen.paragraph(side));
  const [own, other] = screen.glyphs("█░", "#.");
  const filled = Math.round(BALANCE_WIDTH * share);
  const between =
    screen.paint("cyan", own.repeat(filled)) + screen.paint("dim", other.repeat(BALANCE_WIDTH - filled));
  return [sides.join(`  ${between}  `)];
}

export function diceLines(screen: Screen, { faces, caption, named }: DiceBlock): string[] {
  return drawDice(screen, faces, caption.map(styled), named);
}

function blockLines(screen: Screen, block: Block): string[] {
  switch (block.type) {
    case "gap":
      return [""];
    case "paragraph":
      return screen.paragraph(block.text, styled(block).style);
    case "table":
      return tableLines(screen, block);
    case "balance":
      return balanceLines(screen, block);
    case "dice":
      // A miss shrinks to a line, so that a whole turn fits the screen.
      if (!block.passing) return diceLines(screen, block);
      return screen.paragraph(block.caption.map(({ text }) => text).join(": "), "dim", "  ");
  }
}

/** Blocks as the lines of a screen. */
export function layOut(screen: Screen, blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => blockLines(screen, block));
}
