import { startingPurses } from "../../../games/duel/rules.js";
import { capOn } from "../../../games/table/rules.js";
import { DEFAULT_SAFETY } from "../../../plans/house/house.js";
import { decimal } from "../../../wording/figures.js";
import { type Game, spotChoices } from "../draft/Game.js";
import type { NightForm, PlanForm, WagerForm } from "./Design.js";

/** A modest stake on the table's first spot. */
function openingBets(game: Game): WagerForm[] {
  const { rules } = game;
  if (rules.kind === "duel") return [];
  const [spot] = spotChoices(game).keys();
  const stake = Math.min(5 * rules.minBet, capOn(rules, rules.bets[0]), rules.purse);
  return [{ spot, stake: String(Number(stake.toFixed(2))) }];
}

export function openingPlan(game: Game): PlanForm {
  const { rules } = game;
  const isDuel = rules.kind === "duel";
  return {
    bets: openingBets(game),
    stake: isDuel ? String(Math.ceil(Math.min(...Object.values(startingPurses(rules))) / 10)) : "",
    purse: "",
    computerPurse: "",
    goal: isDuel ? "" : String(2 * rules.purse),
    rounds: "",
    maxBet: "",
    strategies: ["flat", "martingale"],
  };
}

export function openingNight(game: Game): NightForm {
  const bets = openingBets(game);
  const safety = `${decimal(100 * DEFAULT_SAFETY, 4)}%`;
  return { betting: "random", bets, guests: "8", stake: bets[0]?.stake ?? "", rounds: "30", safety };
}
