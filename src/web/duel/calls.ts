/** What is said of a duel as it stands. */
import type { Turn } from "../../games/duel/DiceGame.js";
import type { Duel } from "../../games/duel/Duel.js";
import { SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/amounts.js";
import { counted } from "../../support/text.js";
import { describeThrow, resultText, tossText, verdictText } from "../../wording/duel.js";
import type { Shown } from "../games/OpenGame.js";

const LONGEST_NAME = 20;

/** A sentence may name a player three times, and has to fit a phone. */
export function withShortNames(duel: Duel, text: string): string {
  return [duel.labelOf(1), duel.labelOf(0)]
    .filter((name) => [...name].length > LONGEST_NAME)
    .reduce(
      (short, name) => short.split(name).join(`${[...name].slice(0, LONGEST_NAME - 4).join("")}…`),
      text,
    );
}

/** The verdict of the last turn, or what the open one needs. */
export function callOf(duel: Duel, together: boolean, { awaiting, lastRound }: Shown): string {
  const { type, seat = 0, held, toBeat, throwsLeft = 0 } = awaiting;
  const against = toBeat ? `, against ${resultText(toBeat)}` : "";
  if (held) {
    const who = together ? `${duel.labelOf(seat)}, you` : "You";
    return `${who} have ${resultText(held)} and ${counted(throwsLeft, "throw")} left${against}. Keep it, or roll again?`;
  }
  if (type === "toss") return "One die decides who throws first.";
  if (type === "throw") return `${duel.labelOf(seat)} to throw${against}.`;
  return lastRound?.turn ? verdictText(duel.diceGame, lastRound.turn) : "Name your stake and throw.";
}

/** The toss, or before the first turn, the aim of the game. */
export function remarkOn(duel: Duel, turn: Turn | undefined): string {
  if (!turn) return "The better throw takes the stake. Empty the other purse to win.";
  return turn.toss === undefined ? "" : tossText(duel.diceGame, turn.toss);
}

/** For a screen reader, which does not see the seats change. */
export function seatsText(duel: Duel, turn: Turn | undefined, { seats }: Shown): string {
  return SIDES.map((side, seat) => {
    const thrown = turn?.[side].at(-1);
    const purse = formatMoney(seats[seat].purse, duel.rules.currency);
    return `${duel.labelOf(seat)}${thrown ? ` threw ${describeThrow(thrown)}, and` : ""} has ${purse}.`;
  }).join(" ");
}
