import { builtInRules } from "../dist/index.js";

export const rules = builtInRules("chuck-a-luck");

/** The two plans that the programs in baselines/ play, under the names they take. */
export const PLANS = {
  flat: { rules, bets: [{ spot: "single:3", stake: 5 }], purse: 100, goal: 200, rounds: 1000 },
  martingale: {
    rules,
    bets: [{ spot: "big", stake: 5 }],
    strategy: "martingale",
    maxBet: 100,
    purse: 500,
    goal: 1000,
    rounds: 200,
  },
};

/** A plan as the command takes it. */
export function argumentsFor({ rules: _, bets, ...settings }) {
  const flagOf = (key) => `--${key.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;
  return [
    "chuck-a-luck",
    ...bets.flatMap(({ spot, stake }) => ["--bet", `${spot}=${stake}`]),
    ...Object.entries(settings).flatMap(([key, value]) => [flagOf(key), String(value)]),
  ];
}
