export { Dice, Die, type Rollable } from "./dice/Dice.js";
export type { NamedFace } from "./dice/faces.js";
export { type DiceSource, scriptedSource, secureSource, seededSource } from "./dice/sources.js";
export type { DieWeights, Weights } from "./dice/weights.js";
export { builtInRules } from "./games/builtIn.js";
export { Combination } from "./games/duel/Combination.js";
export { DiceGame, type DiceGameOptions, type Turn, type TurnResult } from "./games/duel/DiceGame.js";
export type { Hand, NoScore } from "./games/duel/hands.js";
export type { DuelRules, Side } from "./games/duel/rules.js";
export type { Awaited, Choice, TurnEvent } from "./games/duel/turn.js";
export type { Awaiting, Seat } from "./games/Game.js";
export type { RuleSet } from "./games/RuleSet.js";
export type { Bet, Case } from "./games/table/bets.js";
export { ChuckALuck } from "./games/table/ChuckALuck.js";
export type { Odds, Payout } from "./games/table/payouts.js";
export type { TableRules } from "./games/table/rules.js";
export {
  type BetResult,
  type RoundResult,
  TableGame,
  type TableGameOptions,
} from "./games/table/TableGame.js";
export type { Wager } from "./games/table/wagers.js";
export { Player } from "./money/Player.js";
export type { KeepsTable } from "./odds/duelOdds.js";
export { type DuelOdds, duelOdds, type KeepTable, type ScoreOdds, scoresByRoll } from "./odds/duelOdds.js";
export { type PlainData, plainData } from "./odds/fractions.js";
export { netsByRoll, type SpotOdds, tableOdds } from "./odds/tableOdds.js";
export type { TunedPayout } from "./odds/tune.js";
export { type Tuning, tune } from "./odds/tune.js";
export { spotWorking, type WorkedOutcome, type Working } from "./odds/working.js";
export { type HouseOutlook, house, type Night } from "./plans/house/house.js";
export type { Outlook, Plan, Situation, StrategyFunction, StrategyName } from "./plans/Plan.js";
export type { PolicyRange } from "./plans/policy.js";
export { purseFor } from "./plans/purseFor.js";
export { simulate } from "./plans/simulate.js";
export type { Estimate } from "./plans/simulator/estimate.js";
export type { SimulatedPlan, SimulateOptions } from "./plans/simulator/Simulator.js";
export { type Solution, type SolveOptions, solve } from "./plans/solver/solve.js";
export type { RulesFile } from "./rulesFile/RulesFile.js";
export { defineRules } from "./rulesFile/readRules.js";
export type { ReadOptions, RulesWarning } from "./rulesFile/tree.js";
export { formatRules, parseRules } from "./rulesFile/yaml.js";
export type { DiceOptions } from "./session/DiceSupply.js";
export type { SessionOptions } from "./session/newGame.js";
export type { Move } from "./session/Progress.js";
export type { RoundData } from "./session/rounds.js";
export { type Reply, Session } from "./session/Session.js";
export type { RulesPath } from "./support/errors.js";
export { type ErrorCode, TridiceError } from "./support/errors.js";
