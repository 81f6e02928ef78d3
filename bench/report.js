export const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;

export function heading(text) {
  console.log(`\n${text}`);
}

/** Prints a Markdown table, as docs/performance.md has it. The first row is the heading. */
export function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => (row[column] ?? "").length)));
  const padded = (row) =>
    `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${[rows[0], rule, ...rows.slice(1)].map(padded).join("\n")}`);
}
