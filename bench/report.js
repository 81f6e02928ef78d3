export const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;

export function heading(text) {
  console.log(`\n${text}`);
}

export function line(label, figure, remark = "") {
  console.log(`  ${label.padEnd(54)}${figure.padStart(10)}  ${remark}`.trimEnd());
}

/** A figure beside its target, which is `{ least }`, `{ most }` or nothing. */
export function judged(label, figure, { least, most, unit = "×" } = {}) {
  const shown = `${figure.toFixed(figure < 20 ? 2 : 0)}${unit}`;
  if (least === undefined && most === undefined) return line(label, shown);
  const [target, met] =
    most === undefined ? [`least ${least}`, figure >= least] : [`most ${most}`, figure <= most];
  return line(label, shown, `target: at ${target}${unit}, ${met ? "met" : "MISSED"}`);
}
