import type { DuelRules } from "../../../games/duel/rules.js";
import { largestStake, startingPurses } from "../../../games/duel/rules.js";
import type { Answer, Answers } from "../../../plans/answer.js";
import type { Plan } from "../../../plans/Plan.js";
import { isEstimate } from "../../../plans/simulator/estimate.js";
import { decimal, percent } from "../../../wording/figures.js";
import { type Game, oddsOfDuel } from "../draft/Game.js";
import type { Figure } from "../parts/figures.js";
import type { Compared } from "../work/tasks.js";
import { useTask, type Work } from "../work/useTask.js";

/** A longer fraction does not fit on its tile. */
const LONGEST_FRACTION = 15;

export function duelOf(game: Game | undefined): DuelRules | undefined {
  return game?.rules.kind === "duel" ? game.rules : undefined;
}

/** The most allowed on every turn, which is what a cap is there to limit. A plan's stake is cut to what can be paid. */
function boldestPlan(rules: DuelRules): Plan[] {
  const { human, computer } = startingPurses(rules);
  const half = (human + computer) / 2;
  return [{ rules, stake: largestStake(rules, half, half) }];
}

/** Works out the whole game, to the end of one purse. */
export function useWholeGame(
  rules: DuelRules | undefined,
  original: DuelRules | undefined,
): Work<Compared<Answers>> {
  return useTask("game", rules && { now: boldestPlan(rules), was: original && boldestPlan(original) });
}

export function gameFigures({ result }: Work<Compared<Answers>>): Figure[] {
  const figure = (name: string, text: (outlook: Answer["outlook"]) => string): Figure => {
    const [value = "–", was] = [result?.now, result?.was].map((answers) => {
      const outlook = answers?.answers[0].outlook;
      return outlook && `${isEstimate(outlook) ? "≈ " : ""}${text(outlook)}`;
    });
    return { name, value, was };
  };
  return [
    figure("Win the game", ({ goal }) => percent(goal)),
    figure("Mean turns", ({ meanRounds }) => decimal(meanRounds, 1)),
  ];
}

/** Winning, tying and losing a turn, and the mean net for each stake. */
export function turnFigures(rules: DuelRules | undefined, original: DuelRules | undefined): Figure[] {
  const [odds, originalOdds] = [rules, original].map((each) => each && oddsOfDuel(each));
  const names = { win: "Win a turn", tie: "Tie a turn", lose: "Lose a turn", mean: "Your edge" };
  return (["win", "tie", "lose", "mean"] as const).map((key) => {
    const exact = odds?.[key].toFraction() ?? "";
    return {
      name: names[key],
      value: odds ? percent(odds[key].valueOf()) : "–",
      was: odds && originalOdds && percent(originalOdds[key].valueOf()),
      note: exact.length > LONGEST_FRACTION ? undefined : `exactly ${exact}`,
    };
  });
}
