import { ALL_ROLLS } from "../dice/rolls.js";
import { Combination, type CombinationKind } from "../games/duel/Combination.js";
import type { DiceGame, TurnResult } from "../games/duel/DiceGame.js";
import { type DuelRules, opponentOf, SIDES, type Side } from "../games/duel/rules.js";
import { type AwaitedChoice, leaderAfterToss, scoreThrow } from "../games/duel/turn.js";
import { formatMoney } from "../money/formatMoney.js";
import { counted } from "../support/phrases.js";

function nameOf({ kind, dice }: Combination): string {
  const [low, middle, high] = dice.sorted();
  if (kind === "three-of-a-kind") return `three ${middle}s`;
  if (kind === "pair") return `pair of ${middle}s and a ${low === middle ? high : low}`;
  return kind === "no-score" ? "no score" : kind;
}

/** "pair of 2s and a 3: 3 points" */
export function describeThrow(thrown: Combination): string {
  const score = thrown.getScore();
  return score === undefined ? nameOf(thrown) : `${nameOf(thrown)}: ${counted(score, "point")}`;
}

/** A result as something to beat: "ground", "3 points" or "no score". */
export function resultText(thrown: Combination): string {
  const named = thrown.kind !== "pair" && thrown.kind !== "three-of-a-kind";
  return named ? nameOf(thrown) : counted(Number(thrown.getScore()), "point");
}

/** "pair of 2s and a 3: 3 points, beats ground" */
export function describeAgainst(thrown: Combination, toBeat: Combination | undefined): string {
  if (!toBeat || !thrown.isScoring()) return describeThrow(thrown);
  const verb = ["loses to", "ties with", "beats"][Math.sign(thrown.compareTo(toBeat)) + 1];
  return `${describeThrow(thrown)}, ${verb} ${resultText(toBeat)}`;
}

export function tossText(game: DiceGame, face: number): string {
  return `The toss is a ${face}, so ${game.getLabel(leaderAfterToss(face))} throws first.`;
}

/** "Ann wins $10 (pair of 2s and a 3: 3 points, beats ground)." */
export function verdictText(game: DiceGame, turn: TurnResult): string {
  const last = (side: Side): Combination => turn[side][turn[side].length - 1];
  if (!turn.winner) {
    const why = last("human").isScoring()
      ? `A tie, with ${resultText(last("human"))} each`
      : "Neither scored";
    return `${why}. The turn is cancelled and no money moves.`;
  }
  const why = describeAgainst(last(turn.winner), last(opponentOf(turn.winner)));
  return `${game.getLabel(turn.winner)} wins ${formatMoney(turn.stake, game.rules.currency)} (${why}).`;
}

export function winnerText(game: DiceGame): string {
  const winner = SIDES.find((side) => game.getPlayer(side) === game.getWinner()) ?? "human";
  return `${game.getLabel(winner)} wins the game: ${game.getLabel(opponentOf(winner))} has no money left.`;
}

export function hintText(game: DiceGame, { held, toBeat, throwsLeft }: AwaitedChoice): string {
  const position = `${counted(throwsLeft, "throw")} left${toBeat ? `, against ${resultText(toBeat)}` : ""}`;
  return game.bestChoice() === "keep"
    ? `Keep. With ${position}, throwing again does no better on average than ${resultText(held)}.`
    : `Roll. With ${position}, throwing again does better on average than ${resultText(held)}.`;
}

/** The kinds of throw from best to worst: what it looks like, and its points. */
export function scoringRows(rules: DuelRules): [throwText: string, points: string][] {
  const throws = ALL_ROLLS.map((dice) => scoreThrow(rules, dice));
  const row = (kind: CombinationKind, look: (example: string) => string, how = ""): [string, string] => {
    const alike = throws.filter((thrown) => thrown.kind === kind).sort((a, b) => a.compareTo(b));
    const scores = new Set([alike[0].getScore(), alike[alike.length - 1].getScore()]);
    return [look(alike[0].dice.toString()), `${[...scores].join(" to ")}${how}`];
  };
  const pair = new Combination(2, 2, 5, rules.pairScore);
  const pairRule =
    rules.pairScore === "lesser" ? "the pair's sum or the odd die, whichever is less" : "the odd die";
  return [
    row("top", (example) => `${example}, top`),
    row("three-of-a-kind", () => "three alike", ", rising with the face"),
    row("pair", () => "a pair", `: ${pairRule} (${pair.dice} scores ${pair.getScore()})`),
    row("ground", (example) => `${example}, ground`),
    ["anything else", "no score, which loses to any score"],
  ];
}

export function duelRulesText(rules: DuelRules): string {
  const tries = rules.tries === "unlimited" ? "" : `, ${counted(rules.tries, "throw")} at most`;
  const lead = {
    human: "You throw first.",
    computer: "The computer throws first.",
    toss: "One die decides who throws first: odd means you.",
  }[rules.lead];
  return [
    `Name a stake${rules.maxBet ? `, up to ${formatMoney(rules.maxBet, rules.currency)}` : ""}.`,
    `Each player throws three dice until they score${tries}.`,
    ...(rules.rerolls
      ? ["With throws left you may give up a score and roll again, but the last throw stands."]
      : []),
    lead,
    "The higher score takes the stake, and a tie moves no money. Empty the other purse to win.",
  ].join(" ");
}
