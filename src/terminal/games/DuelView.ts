import type { Combination } from "../../games/duel/Combination.js";
import type { DiceGame } from "../../games/duel/DiceGame.js";
import { SIDES, type Side } from "../../games/duel/rules.js";
import { type Awaited, scoreThrow } from "../../games/duel/turn.js";
import { formatMoney } from "../../money/formatMoney.js";
import type { DuelRound, Step } from "../../play/moves.js";
import { describeAgainst, resultText, tossText, verdictText } from "../../wording/duel.js";
import type { Dialogue } from "../dialogue/Dialogue.js";
import type { CaptionLine } from "../screen/pips.js";
import { widthOf } from "../screen/width.js";

const BAR_WIDTH = 24;
const MISS_MILLISECONDS = 300;
const SCORE_MILLISECONDS = 400;

/** Shows what happens in a duel. */
export class DuelView {
  readonly #dialogue: Dialogue;
  readonly #game: DiceGame;
  /** How many throws of each side have been shown in this turn. */
  #shown: Record<Side, number> = { human: 0, computer: 0 };

  constructor(dialogue: Dialogue, game: DiceGame) {
    this.#dialogue = dialogue;
    this.#game = game;
  }

  /** Both purses, with a bar between them where there is room. */
  showPurses(mark: string): void {
    const { screen } = this.#dialogue;
    const game = this.#game;
    const [human, computer] = SIDES.map((side) => game.getPlayer(side).getBalance());
    const [left, right] = SIDES.map(
      (side, at) => `${game.getLabel(side)} ${formatMoney([human, computer][at], game.rules.currency)}`,
    );
    screen.print([""]);
    if (widthOf(left + right + mark) + BAR_WIDTH + 4 > screen.width) {
      game.printStatus((line) => screen.say(line + mark));
      return;
    }
    const [own, other] = screen.glyphs("█░", "#.");
    const filled = Math.round((BAR_WIDTH * human) / (human + computer));
    screen.print([
      `${left}  ${screen.paint("cyan", own.repeat(filled))}${screen.paint("dim", other.repeat(BAR_WIDTH - filled))}  ${right}${mark}`,
    ]);
  }

  /** Puts the dice of an open turn back on the table. */
  showOpenTurn(): void {
    const turn = this.#game.getOpenTurn();
    const awaited = this.#game.awaiting();
    if (!turn || !awaited) return;
    const { screen } = this.#dialogue;
    this.showPurses("");
    screen.say(`A turn is open, for ${formatMoney(turn.stake, this.#game.rules.currency)}.`);
    if (turn.toss !== undefined) screen.say(tossText(this.#game, turn.toss));
    if (awaited.type === "toss") return;
    for (const side of awaited.side === "human" ? [...SIDES].reverse() : SIDES) {
      const throws = turn[side];
      for (const [at, thrown] of throws.entries()) {
        const caption = this.#caption(side, thrown, side === awaited.side ? awaited.toBeat : undefined);
        if (at === throws.length - 1) this.#dialogue.showDice(thrown.dice.faces, caption);
        else this.#showBriefly(caption);
      }
    }
  }

  async showStep({ move, awaited, round }: Step<DuelRound>, tumble: boolean): Promise<void> {
    const { screen } = this.#dialogue;
    if (move.type === "stake") this.#shown = { human: 0, computer: 0 };
    if (move.type === "toss") screen.say(tossText(this.#game, move.face));
    if (move.type === "throw" && awaited?.type === "throw") {
      await this.#showThrow(awaited, scoreThrow(this.#game.rules, move.dice), tumble);
    }
    if (move.type === "choice" && awaited?.type === "choice" && awaited.side === "computer") {
      const verb = move.choice === "keep" ? "keeps" : "gives up";
      screen.print(
        screen.paragraph(
          `${this.#game.getLabel("computer")} ${verb} ${resultText(awaited.held)}.`,
          undefined,
          "  ",
        ),
      );
    }
    if (round)
      screen.print(
        screen.paragraph(verdictText(this.#game, round)).map((line) => screen.paintNet(round.net, line)),
      );
  }

  /** A throw that scores or stands stays drawn. A miss shrinks to a line, so that a turn fits the screen. */
  async #showThrow(
    awaited: Awaited & { type: "throw" },
    thrown: Combination,
    tumble: boolean,
  ): Promise<void> {
    const { faces } = thrown.dice;
    const caption = this.#caption(awaited.side, thrown, awaited.toBeat);
    if (tumble) await this.#dialogue.tumble(faces.length);
    if (thrown.isScoring() || awaited.throwsLeft === 1) {
      this.#dialogue.showDice(faces, caption);
      if (tumble && !awaited.toBeat) await this.#dialogue.pause(SCORE_MILLISECONDS);
    } else {
      if (tumble) await this.#dialogue.flashDice(faces, caption, MISS_MILLISECONDS);
      this.#showBriefly(caption);
    }
  }

  #showBriefly([who, what]: readonly CaptionLine[]): void {
    const { screen } = this.#dialogue;
    screen.print(screen.paragraph(`${who.text}: ${what.text}`, "dim", "  "));
  }

  #caption(side: Side, thrown: Combination, toBeat: Combination | undefined): CaptionLine[] {
    const { tries } = this.#game.rules;
    const number = ++this.#shown[side];
    return [
      {
        text: `${this.#game.getLabel(side)}, throw ${number}${tries === "unlimited" ? "" : ` of ${tries}`}`,
        style: "bold",
      },
      { text: `${thrown.dice}, ${describeAgainst(thrown, toBeat)}` },
    ];
  }
}
