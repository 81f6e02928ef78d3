// Solves one flat plan in a process of its own, so that the peak memory is that plan's alone.
import { solve } from "../dist/index.js";
import { cpuTime } from "./measure.js";
import { rules } from "./plans.js";

const [goal, quantiles] = process.argv.slice(2).map((text) => JSON.parse(text));
const plan = { rules, bets: [{ spot: "single:3", stake: 1 }], purse: goal - 50, goal };

const cold = cpuTime(() => solve(plan, { quantiles }));
const megabytes = process.resourceUsage().maxRSS / 1024;
const warm = Math.min(...Array.from({ length: 8 }, () => cpuTime(() => solve(plan, { quantiles }))));
console.log(JSON.stringify({ cold, warm, megabytes }));
