import type { Block, Cell, Tone, Words } from "../../wording/blocks.js";
import { bar } from "./charts.js";
import { columns } from "./columns.js";
import { type CaptionLine, drawDice } from "./pips.js";
import type { Screen, Style } from "./Screen.js";

const STYLES: Readonly<Record<Tone, Style>> = {
  heading: "bold",
  quiet: "dim",
  gain: "green",
  loss: "red",
  warning: "yellow",
  advice: "cyan",
};

export function styled({ text, tone }: Words): CaptionLine {
  return { text, style: tone && STYLES[tone] };
}

function drawCell(screen: Screen, cell: Cell): string {
  if (typeof cell === "string") return cell;
  if ("bar" in cell) return bar(screen, cell.bar);
  return cell.tone ? screen.paint(STYLES[cell.tone], cell.text) : cell.text;
}

/** Blocks as the lines of a screen. */
export function layOut(screen: Screen, blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.type === "gap") return [""];
    if (block.type === "paragraph") return screen.paragraph(block.text, styled(block).style);
    if (block.type === "dice") return drawDice(screen, block.faces, block.caption.map(styled));
    const rows = block.rows.map((row) => row.map((cell) => drawCell(screen, cell)));
    return columns(screen, block.align, rows, block.heading);
  });
}
