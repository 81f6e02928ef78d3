import { PIPS } from "../../wording/pips.js";
import type { Screen, Style } from "./Screen.js";
import { wrap } from "./width.js";

export const DICE_HEIGHT = 5;
const NARROWEST_CAPTION = 24;

export interface CaptionLine {
  readonly text: string;
  readonly style?: Style;
}

/** Dice side by side, with a caption to their right, or below them on a narrow screen. */
export function drawDice(
  screen: Screen,
  faces: readonly number[],
  caption: readonly CaptionLine[] = [],
): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, across, side, pip] = screen.glyphs("╭╮╰╯─│●", "++++-|o");
  const row = (draw: (face: number) => string): string => `  ${faces.map(draw).join(" ")}`;
  const dice = [
    row(() => topLeft + across.repeat(7) + topRight),
    ...[0, 1, 2].map((line) => row((face) => `${side} ${PIPS[face - 1][line].replaceAll("o", pip)} ${side}`)),
    row(() => bottomLeft + across.repeat(7) + bottomRight),
  ];
  const margin = " ".repeat(dice[0].length);
  const room = screen.width - margin.length - 2;
  if (room < NARROWEST_CAPTION)
    return [...dice, ...caption.flatMap(({ text, style }) => screen.paragraph(text, style, "  "))];

  const words = caption.flatMap(({ text, style }) =>
    wrap(text, room).map((line) => (style ? screen.paint(style, line) : line)),
  );
  if (words.length < DICE_HEIGHT) words.unshift("");
  return Array.from({ length: Math.max(DICE_HEIGHT, words.length) }, (_, line) =>
    `${dice[line] ?? margin}  ${words[line] ?? ""}`.trimEnd(),
  );
}
