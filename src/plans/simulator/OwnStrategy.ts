export type { Situation, StrategyFunction } from "../Plan.js";
