import { type Plan, QUANTILES } from "../../plans/Plan.js";
import type { Estimate } from "../../plans/simulator/estimate.js";
import type { Solution } from "../../plans/solver/solve.js";
import { counted } from "../../support/phrases.js";
import { quote } from "../../support/printable.js";
import { percent } from "../../wording/figures.js";
import {
  FIGURE_LABELS,
  type Figure,
  figureText,
  outlookRows,
  overAtOnceText,
  planText,
  policyRow,
  purseBars,
  UNKNOWN_QUANTILE,
} from "../../wording/plans.js";
import { bar } from "../screen/charts.js";
import { columns } from "../screen/columns.js";
import type { Screen } from "../screen/Screen.js";
import { type Cell, type Format, output } from "./output.js";

type Result = Solution | Estimate;

const FIGURES = Object.keys(FIGURE_LABELS) as Figure[];
const MOST_BARS = 12;
const STRATEGIES_ACROSS = 4;

function figureLines(screen: Screen, plans: readonly Plan[], results: readonly Result[]): string[] {
  const { currency } = plans[0].rules;
  const rows = outlookRows(plans[0], results).flatMap(({ label, cells, figure }) => {
    const intervals = results.flatMap((result) =>
      figure && "intervals" in result
        ? [result.intervals[figure].map((end) => figureText(figure, end, currency))]
        : [],
    );
    if (results.length === 1) return [[label, ...cells, intervals[0]?.join(" to ") ?? ""]];
    const ends = ["from", "to"].map((word, end) => [
      `  95% ${word}`,
      ...intervals.map((interval) => interval[end]),
    ]);
    return [
      [label, ...cells],
      ...(intervals.length > 0 ? ends.map((row) => row.map((cell) => screen.paint("dim", cell))) : []),
    ];
  });
  const names = plans.slice(0, results.length).map(({ strategy = "flat" }) => strategy);
  const heading = ["", ...names, results.length === 1 && "intervals" in results[0] ? "95% interval" : ""];
  return columns(screen, `${"l".padEnd(results.length + 1, "r")}l`, rows, heading);
}

function detailLines(screen: Screen, { rules, strategy }: Plan, result: Result): string[] {
  const bars = purseBars(result.distribution, MOST_BARS, rules.currency);
  const likeliest = Math.max(...bars.map(({ chance }) => chance));
  const rows = bars.map(({ label, chance }) => [label, percent(chance), bar(screen, chance / likeliest)]);
  const lines = ["", screen.paint("bold", `Final purse, ${strategy}`), ...columns(screen, "rrl", rows)];
  if (!("policy" in result && result.policy?.length && rules.kind === "table")) return lines;
  const policy = result.policy.map((range) => policyRow(rules, range));
  return [
    ...lines,
    "",
    screen.paint("bold", "The best bet for each purse"),
    ...columns(screen, "rl", policy),
  ];
}

function lines(screen: Screen, plans: readonly Plan[], results: readonly Result[]): string[] {
  const all = screen.paragraph(
    planText(plans.find(({ strategy }) => strategy !== "optimal") ?? plans[0]),
    "bold",
  );
  const [first] = results;
  if (overAtOnceText(first)) all.push(...screen.paragraph(overAtOnceText(first), "yellow"));
  if ("trials" in first) {
    const trials = [...new Set(results.map((result) => counted((result as Estimate).trials, "trial")))].join(
      ", then ",
    );
    all.push(...screen.paragraph(`Estimated from ${trials} with seed ${quote(first.seed)}.`));
  }
  for (let from = 0; from < results.length; from += STRATEGIES_ACROSS) {
    all.push("", ...figureLines(screen, plans.slice(from), results.slice(from, from + STRATEGIES_ACROSS)));
  }
  if (results.some(({ quantiles }) => Object.values(quantiles).includes(null)))
    all.push(...screen.paragraph(UNKNOWN_QUANTILE, "dim"));
  return [...all, ...results.flatMap((result, at) => detailLines(screen, plans[at], result))];
}

function summaryRow(strategy: Cell, result: Result): Record<string, Cell> {
  const row: Record<string, Cell> = { strategy };
  for (const figure of FIGURES) row[figure] = result[figure];
  for (const quantile of QUANTILES)
    row[`rounds${Math.round(100 * Number(quantile))}`] = result.quantiles[quantile];
  if (!("intervals" in result)) return row;
  for (const figure of FIGURES) [row[`${figure}Low`], row[`${figure}High`]] = result.intervals[figure];
  return { ...row, trials: result.trials, rounds: result.rounds, seed: result.seed };
}

/** What `solve` and `simulate` print. There is a result for each plan, unless Ctrl-C came first. */
export function outputOutlooks(
  { json, csv, byPurse }: Format & { readonly byPurse?: boolean },
  plans: readonly Plan[],
  results: readonly Result[],
): void {
  const named = results.map((result, at) => ({ strategy: plans[at].strategy, ...result }));
  output(
    { json, csv: csv || byPurse },
    {
      lines: (screen) => lines(screen, plans, results),
      json: () => (plans.length > 1 ? named : named[0]),
      csv(): Cell[][] {
        if (byPurse) {
          const rows = named.flatMap(({ strategy, distribution }) =>
            distribution.map(({ purse, chance }) => [strategy, purse, chance]),
          );
          return [["strategy", "purse", "chance"], ...rows];
        }
        const rows = results.map((result, at) => summaryRow(plans[at].strategy, result));
        return [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
      },
    },
  );
}
