import type { Screen } from "./Screen.js";
import { widthOf, wrap } from "./width.js";

const GAP = "  ";
const NARROWEST_COLUMN = 8;

/** A row as a sentence, for a screen too narrow for its columns. */
function runTogether(screen: Screen, row: readonly string[], heading: readonly string[] = []): string[] {
  const cells = row.flatMap((cell, column) =>
    cell === "" ? [] : [`${heading[column] ?? ""} ${cell}`.trim()],
  );
  return wrap(cells.join("; "), screen.width - 2 * GAP.length).map(
    (line, at) => GAP.repeat(at === 0 ? 1 : 2) + line,
  );
}

/**
 * Lays rows out in columns, breaking the widest text columns until the whole fits the screen.
 * `align` has an `l` or an `r` for each column. A heading may be left out.
 */
export function columns(
  screen: Screen,
  align: string,
  rows: readonly (readonly string[])[],
  heading?: readonly string[],
): string[] {
  const all = heading ? [heading, ...rows] : rows;
  const widths = [...align].map((_, column) =>
    all.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  let excess = widths.reduce((sum, width) => sum + width + GAP.length, 0) - screen.width;
  for (; excess > 0; excess--) {
    const breakable = widths.map((width, column) => (align[column] === "l" ? width : 0));
    if (Math.max(...breakable) <= NARROWEST_COLUMN) break;
    widths[breakable.indexOf(Math.max(...breakable))]--;
  }

  if (excess > 0) return rows.flatMap((row) => runTogether(screen, row, heading));

  return all.flatMap((row, at) => {
    const cells = widths.map((width, column) => wrap(row[column] ?? "", width));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, depth) => {
      const padded = cells.map(({ [depth]: text = "" }, column) => {
        const padding = " ".repeat(Math.max(0, widths[column] - widthOf(text)));
        return align[column] === "r" ? padding + text : text + padding;
      });
      const line = (GAP + padded.join(GAP)).trimEnd();
      return heading && at === 0 ? screen.paint("dim", line) : line;
    });
  });
}
