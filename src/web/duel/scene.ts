import type { Turn, TurnResult } from "../../games/duel/DiceGame.js";
import type { Duel } from "../../games/duel/Duel.js";
import { type DuelRules, SIDES, type Side } from "../../games/duel/rules.js";
import { scoreThrow } from "../../games/duel/turn.js";
import type { Awaiting } from "../../games/Game.js";
import { formatMoney } from "../../money/amounts.js";
import { counted } from "../../support/text.js";
import { describeThrow, resultText, tossText, verdictText } from "../../wording/duel.js";
import type { OpenGame, Shown } from "../games/OpenGame.js";
import type { Timed } from "../play/useReveal.js";

/** A moment in the showing of a turn. */
export interface Frame extends Timed {
  /** How many of each side's throws are on show. */
  readonly thrown: Readonly<Record<Side, number>>;
  readonly side: Side;
  readonly tumbling: boolean;
}

const TUMBLE_MILLISECONDS = 360;

/** A score is worth a longer look than a throw that does not count. */
const LOOK_MILLISECONDS = { score: 550, none: 260 };

/** The turn that is open, or else the last one. */
export function turnOf(rules: DuelRules, { openSteps, lastRound }: Shown): Turn | undefined {
  if (openSteps.length === 0) return lastRound?.turn;
  let turn: Turn = { stake: 0, human: [], computer: [] };
  for (const { move, awaited } of openSteps) {
    const side = SIDES[awaited.seat ?? 0];
    if (move.type === "stake") turn = { ...turn, stake: move.stake };
    if (move.type === "toss") turn = { ...turn, toss: move.face };
    if (move.type === "throw") turn = { ...turn, [side]: [...turn[side], scoreThrow(rules, move.dice)] };
  }
  return turn;
}

/** A tumble and a look for each throw that has just been made. */
export function framesOf(rules: DuelRules, shown: Shown): Frame[] {
  const turn = turnOf(rules, shown);
  if (!turn) return [];
  const throwers = shown.steps.flatMap(({ move, awaited }) =>
    move.type === "throw" ? [SIDES[awaited.seat ?? 0]] : [],
  );
  const before = (side: Side): number => turn[side].length - throwers.filter((each) => each === side).length;
  let thrown = { human: before("human"), computer: before("computer") };
  return throwers.flatMap((side): Frame[] => {
    const tumble = { thrown, side, tumbling: true, milliseconds: TUMBLE_MILLISECONDS };
    const milliseconds = LOOK_MILLISECONDS[turn[side][thrown[side]].isScoring() ? "score" : "none"];
    thrown = { ...thrown, [side]: thrown[side] + 1 };
    return [tumble, { thrown, side, tumbling: false, milliseconds }];
  });
}

/** The duel as it is to be drawn. While a turn is unveiled, nothing in it gives the result away. */
export interface Scene {
  readonly duel: Duel;
  readonly together: boolean;
  readonly awaited: Awaiting["type"] | "unveiling";
  /** The seat whose move it is. */
  readonly toPlay: number | undefined;
  readonly tumbling: boolean;
  readonly purses: readonly number[];
  /** The open turn or else the last one, with the throws that have been shown. */
  readonly turn: Turn | undefined;
  readonly turnNumber: number;
  /** The same turn, once it is all shown and settled. */
  readonly settled: TurnResult | undefined;
}

export function sceneOf(game: OpenGame, frame: Frame | undefined): Scene {
  const shown = game.shown.value;
  const { progress } = game.session;
  const duel = progress.game as Duel;
  const turn = turnOf(duel.rules, shown);
  const isOpen = shown.openSteps.length > 0;
  return {
    duel,
    together: progress.together,
    awaited: frame ? "unveiling" : shown.awaiting.type,
    toPlay: frame ? SIDES.indexOf(frame.side) : shown.awaiting.seat,
    tumbling: frame?.tumbling ?? false,
    purses: (frame ? shown.steps[0].seats : shown.seats).map(({ purse }) => purse),
    turn: turn && {
      ...turn,
      human: turn.human.slice(0, frame?.thrown.human),
      computer: turn.computer.slice(0, frame?.thrown.computer),
    },
    turnNumber: Math.max(1, shown.rounds + Number(isOpen)),
    settled: frame || isOpen ? undefined : shown.lastRound?.turn,
  };
}

/** What is said of a duel as it stands. */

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
