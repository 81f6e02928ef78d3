import { toDollars } from "../../money/cents.js";
import type { Plan } from "../Plan.js";
import { endingAt, preparePlan } from "../preparePlan.js";
import { buildChain } from "./chain/buildChain.js";
import { byPurse } from "./chain/purses.js";
import { RoundByRound } from "./chain/RoundByRound.js";
import { LIMITS } from "./limits.js";
import type { Solution } from "./solve.js";

/** The purse after a round: its 5th, 25th, 50th, 75th and 95th percentiles. An ended game keeps its purse. */
export interface PurseBand {
  readonly round: number;
  readonly purses: readonly number[];
}

const PERCENTILES: readonly number[] = [0.05, 0.25, 0.5, 0.75, 0.95];
const MOST_BANDS = 80;

/** How the purse spreads out, until most games are over or the budget of work is spent. */
export function purseBands(plan: Plan, solution: Solution): PurseBand[] {
  const prepared = preparePlan(plan, solution.policy);
  const bands: PurseBand[] = [{ round: 0, purses: PERCENTILES.map(() => toDollars(prepared.start)) }];
  if (endingAt(prepared, prepared.start) !== "playing") return bands;

  const chain = buildChain(prepared, LIMITS);
  const mostlyOver = solution.quantiles["0.9"] ?? Math.ceil(2 * solution.meanRounds);
  const rounds = Math.min(
    prepared.rounds,
    mostlyOver,
    RoundByRound.roundsWithin(chain, LIMITS.roundSteps / 5),
  );
  const forward = new RoundByRound(chain);
  // Each band is a pass over every state, so a large chain gets fewer.
  const count = Math.min(MOST_BANDS, rounds, Math.ceil((2 * LIMITS.states) / chain.size));
  for (let band = 1; band <= count; band++) {
    while (forward.round < Math.round((band * rounds) / count)) forward.advance();
    const purses: number[] = [];
    let below = 0;
    for (const [purse, chance] of byPurse(chain, forward.chances())) {
      below += chance;
      while (below >= PERCENTILES[purses.length]) purses.push(toDollars(purse));
    }
    bands.push({ round: forward.round, purses });
  }
  return bands;
}
