import type { Dice } from "../../dice/Dice.js";
import type { Duel } from "../../games/duel/Duel.js";
import { parseStake } from "../../games/duel/parseStake.js";
import { MIN_STAKE } from "../../games/duel/rules.js";
import { CHOICES, scoreThrow } from "../../games/duel/turn.js";
import type { Awaiting } from "../../games/Game.js";
import { formatMoney } from "../../money/amounts.js";
import { TridiceError } from "../../support/errors.js";
import { counted } from "../../support/text.js";
import { type Block, GAP, paragraph, toneOfNet } from "../../wording/blocks.js";
import {
  describeAgainst,
  hintText,
  resultText,
  tossText,
  verdictText,
  winnerText,
} from "../../wording/duel.js";
import type { PastStep, Progress, Round } from "../Progress.js";
import type { Dialogue, Meaning, Question } from "./Dialogue.js";
import { commandIn, parseChoice } from "./Dialogue.js";

/** A duel, against the computer or between two people. */
export class DuelDialogue implements Dialogue {
  readonly commands = ["again", "hint"];
  readonly #progress: Progress;
  readonly #duel: Duel;

  constructor(progress: Progress, duel: Duel) {
    this.#progress = progress;
    this.#duel = duel;
  }

  advice(): string {
    const turns = this.#progress.together ? "You name the stake in turns. " : "";
    return `${turns}At any prompt: help, rules, odds or quit.`;
  }

  helpRows(): string[][] {
    const choices = [
      ["keep, roll", "stand on your score, or give it up and throw again"],
      ["hint", "which of the two is better"],
    ];
    return [
      ["10", "stake that much, in whole numbers"],
      ["all", "stake the most that is allowed"],
      ["again", "the same stake as last turn"],
      ...(this.#duel.rules.rerolls ? choices : []),
    ];
  }

  question(): Question {
    const { seat = 0, held, throwsLeft = 0 } = this.#progress.awaiting();
    const name = this.#progress.together ? this.#duel.labelOf(seat) : undefined;
    if (held) {
      const position = `${resultText(held)} and ${counted(throwsLeft, "throw")} left`;
      return { text: `${name ? `${name}, you` : "You"} have ${position}. keep, roll or hint?` };
    }
    const last = this.#lastStake();
    const canRepeat = last !== undefined && last <= this.#duel.diceGame.getMaxStake();
    return {
      text: `Turn ${this.#progress.rounds.length + 1}. ${name ? `${name}, your` : "Your"} stake, ${this.#range()}`,
      shortcut: canRepeat ? { line: "again", label: this.#money(last) } : undefined,
    };
  }

  read(line: string): Meaning | undefined {
    const { diceGame } = this.#duel;
    const awaited = diceGame.awaiting();
    if (!awaited) return { moves: [{ type: "stake", stake: this.#readStake(line) }] };
    if (awaited.type !== "choice") return undefined;
    if (/^h(int)?$/.test(commandIn(line)))
      return { blocks: [paragraph(hintText(diceGame.rules, awaited), "advice")] };
    return { moves: [{ type: "choice", choice: parseChoice(line, CHOICES) }] };
  }

  whoseDice(): string {
    const { seat } = this.#progress.awaiting();
    return seat === undefined ? "The toss" : `Throw for ${this.#duel.labelOf(seat)}`;
  }

  tell({ move, awaited, round }: PastStep, fresh: boolean): Block[] {
    const { diceGame } = this.#duel;
    const blocks: Block[] = [];
    if (move.type === "toss") blocks.push(paragraph(tossText(diceGame, move.face)));
    if (move.type === "throw") blocks.push(this.#throwBlock(move.dice, awaited, fresh));
    if (move.type === "choice" && awaited.held && this.#progress.isComputer(awaited.seat)) {
      const verb = move.choice === "keep" ? "keeps" : "gives up";
      blocks.push(paragraph(`${this.#duel.labelOf(1)} ${verb} ${resultText(awaited.held)}.`));
    }
    if (round?.turn) {
      const tone = this.#progress.together ? "heading" : toneOfNet(round.turn.net);
      blocks.push(paragraph(verdictText(diceGame, round.turn), tone));
    }
    return blocks;
  }

  recall({ turn }: Round, lead: string): Block[] {
    return turn ? [paragraph(`${lead} ${verdictText(this.#duel.diceGame, turn)}`)] : [];
  }

  openRound(): Block[] {
    const turn = this.#duel.diceGame.getOpenTurn();
    if (!turn) return [];
    const soFar = this.#progress.openSteps().flatMap((step) => this.tell(step, false));
    return [paragraph(`A turn is open, for ${this.#money(turn.stake)}.`), ...soFar];
  }

  status(): Block[] {
    const purses = this.#duel.seats().map(({ purse }) => purse);
    const sides = purses.map((purse, seat) => `${this.#duel.labelOf(seat)} ${this.#money(purse)}`);
    return [GAP, { type: "balance", sides, share: purses[0] / (purses[0] + purses[1]) }];
  }

  ending(): string {
    return winnerText(this.#duel.diceGame);
  }

  #readStake(line: string): number {
    const word = commandIn(line);
    const last = this.#lastStake();
    if (word === "again" && last !== undefined) return parseStake(String(last), this.#duel.diceGame);
    if (word !== "again" && word !== "") return parseStake(line, this.#duel.diceGame);
    throw new TridiceError("bad-amount", `A stake is needed: a whole number, ${this.#range()}.`);
  }

  #throwBlock(dice: Dice, { seat = 0, throwsMade = 0, throwsLeft, toBeat }: Awaiting, fresh: boolean): Block {
    const { rules } = this.#duel;
    const thrown = scoreThrow(rules, dice);
    const outOf = rules.tries === "unlimited" ? "" : ` of ${rules.tries}`;
    return {
      type: "dice",
      faces: dice.faces,
      caption: [
        { text: `${this.#duel.labelOf(seat)}, throw ${throwsMade + 1}${outOf}`, tone: "heading" },
        { text: `${dice}, ${describeAgainst(thrown, toBeat)}` },
      ],
      fresh,
      passing: !thrown.isScoring() && throwsLeft !== 1,
    };
  }

  #lastStake(): number | undefined {
    return this.#progress.rounds.at(-1)?.results[0].stake;
  }

  #range(): string {
    return `${this.#money(MIN_STAKE)} to ${this.#money(this.#duel.diceGame.getMaxStake())}`;
  }

  #money(dollars: number): string {
    return formatMoney(dollars, this.#duel.rules.currency);
  }
}
