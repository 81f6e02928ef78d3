import { solve } from "../dist/index.js";
import { leastOf, outputOf, pathTo, wallTime } from "./measure.js";
import { PLANS } from "./plans.js";
import { heading, judged, line, ms } from "./report.js";

/** What icepool 2.2.2 was recorded as taking. It is not run here, so these ratios are only a guide. */
const ICEPOOL_MS = { flat: 2600, martingale: 4300 };

function atSize(goal, quantiles) {
  const figures = JSON.parse(
    outputOf(process.execPath, [pathTo("solveOnce.js"), goal, quantiles].map(String)),
  );
  const { cold, warm, megabytes } = figures;
  line(`goal ${goal.toLocaleString("en")}`, ms(warm), `first call ${ms(cold)}, ${megabytes.toFixed(0)} MB`);
  return figures;
}

export async function solver() {
  for (const quantiles of [true, false]) {
    heading(
      `Solver, flat $1 on Single, ${quantiles ? "with" : "without"} quantiles: processor time, best of 8`,
    );
    const [small, large] = [20_000, 200_000].map((goal) => atSize(goal, quantiles));
    judged("time for ten times the purses", large.warm / small.warm, { most: 15 });
    judged("the same on a first call", large.cold / small.cold, { most: 15 });
    judged("peak memory", large.megabytes, { most: 500, unit: " MB" });
  }

  heading("Solver in a warm process, against icepool's recorded times: best of 30");
  for (const [name, plan] of Object.entries(PLANS)) {
    const [time] = await leastOf(30, [() => wallTime(() => solve(plan))]);
    judged(`${name}: ${ms(time)} against ${ms(ICEPOOL_MS[name])}`, ICEPOOL_MS[name] / time, { least: 100 });
  }
}
