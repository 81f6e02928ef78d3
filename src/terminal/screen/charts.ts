import type { Screen } from "./Screen.js";

const CHART_HEIGHT = 6;

/** What a bar leaves for the figures beside it. */
const BESIDE_A_BAR = 44;

/** A bar that is `share` of the longest that fits. */
export function bar(screen: Screen, share: number, room = Infinity): string {
  const width = Math.max(0, Math.min(room, Math.max(4, screen.width - BESIDE_A_BAR)));
  const parts = [...screen.glyphs("▏▎▍▌▋▊▉█", "#")];
  const length = Math.round(share * width * parts.length);
  const whole = parts[parts.length - 1].repeat(Math.floor(length / parts.length));
  return screen.paint("cyan", whole + (parts[(length % parts.length) - 1] ?? ""));
}

/** A run of amounts as a filled chart, with its highest and lowest marked. */
export function areaChart(
  screen: Screen,
  values: readonly number[],
  format: (value: number) => string,
): string[] {
  const high = values.reduce((most, value) => Math.max(most, value));
  const low = values.reduce((least, value) => Math.min(least, value));
  const margin = Math.max(format(high).length, format(low).length);
  const room = screen.width - margin - 5;
  const width = values.length < room ? values.length * Math.min(3, Math.floor(room / values.length)) : room;
  const parts = [...screen.glyphs("▁▂▃▄▅▆▇█", ".#")];
  const levels = Array.from({ length: width }, (_, column) => {
    const at =
      width > values.length
        ? Math.floor((column * values.length) / width)
        : Math.round((column * (values.length - 1)) / Math.max(1, width - 1));
    return 1 + Math.round(((values[at] - low) / (high - low || 1)) * (CHART_HEIGHT * parts.length - 1));
  });
  return Array.from({ length: CHART_HEIGHT }, (_, row) => {
    const under = (CHART_HEIGHT - 1 - row) * parts.length;
    const fill = levels.map((level) => parts[Math.min(parts.length, level - under) - 1] ?? " ").join("");
    const label = (row === 0 && format(high)) || (row === CHART_HEIGHT - 1 && format(low)) || "";
    return `  ${label.padStart(margin)} ${screen.glyphs("│", "|")}${screen.paint("cyan", fill.trimEnd())}`;
  });
}
