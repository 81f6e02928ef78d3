import { DiceGame } from "../../games/duel/DiceGame.js";
import { parseStake } from "../../games/duel/parseStake.js";
import { type DuelRules, duelRules, MIN_STAKE, type Side } from "../../games/duel/rules.js";
import { type AwaitedChoice, CHOICES } from "../../games/duel/turn.js";
import { formatMoney } from "../../money/formatMoney.js";
import { Player } from "../../money/Player.js";
import type { Move } from "../../play/moves.js";
import { DEFAULT_NAMES, parseName } from "../../play/names.js";
import { DuelPlay } from "../../play/plays.js";
import type { Session } from "../../play/Session.js";
import { counted } from "../../support/phrases.js";
import { TridiceError } from "../../support/TridiceError.js";
import { hintText, resultText, verdictText, winnerText } from "../../wording/duel.js";
import { rulesBlocks } from "../../wording/rulesText.js";
import type { Asides, Dialogue } from "../dialogue/Dialogue.js";
import { columns } from "../screen/columns.js";
import { layOut } from "../screen/layOut.js";
import { ASIDE_ROWS, asidesFor, meansAgain, orSlipFor } from "./asides.js";
import { DuelView } from "./DuelView.js";
import { Sitting } from "./Sitting.js";
import type { SittingOptions } from "./SittingOptions.js";

export interface DiceAppOptions extends SittingOptions {
  /** A whole rule set, or only the house rules that differ from the standard duel. */
  readonly rules?: Partial<DuelRules>;
}

/** The duel in a terminal. */
export class DiceApp {
  readonly #sitting: Sitting;
  readonly #dialogue: Dialogue;
  readonly #rules: DuelRules;
  readonly #asides: Asides;

  /** @internal */
  constructor(sitting: Sitting, rules: DuelRules) {
    this.#sitting = sitting;
    this.#dialogue = sitting.dialogue;
    this.#rules = rules;
    this.#asides = asidesFor(sitting.dialogue.screen, rules, () => this.#help());
  }

  /** Plays on standard input and output until the person leaves. */
  static async main(options: DiceAppOptions = {}): Promise<void> {
    const rules = duelRules(options.rules);
    await Sitting.run(options, (sitting) => new DiceApp(sitting, rules).run());
  }

  /** @internal */
  async run(resumed?: Session<DuelPlay>): Promise<void> {
    const { screen } = this.#dialogue;
    screen.print([...layOut(screen, rulesBlocks(this.#rules)), ""]);
    await this.#playGame(resumed ?? (await this.#newGame()));
    while (await this.#sitting.offerAnother(this.#asides)) await this.#playGame(await this.#newGame());
  }

  async #newGame(): Promise<Session<DuelPlay>> {
    const human = await this.#askPlayer("Your name", "human");
    const computer = await this.#askPlayer("The computer's name", "computer");
    const game = new DiceGame(human, computer, { rules: this.#rules });
    game.setUp();
    return this.#sitting.begin(new DuelPlay(game));
  }

  async #askPlayer(question: string, side: Side): Promise<Player> {
    const name = await this.#dialogue.ask(`${question} [Enter: ${DEFAULT_NAMES[side]}]`, (text) =>
      parseName(text, side),
    );
    return new Player(name);
  }

  async #playGame(session: Session<DuelPlay>): Promise<void> {
    const { play } = session;
    const view = new DuelView(this.#dialogue, play.game);
    const last = play.rounds.at(-1);
    if (last) this.#dialogue.screen.say(`Turn ${last.round} was the last: ${verdictText(play.game, last)}`);
    view.showOpenTurn();
    if (play.next() === "stake")
      this.#dialogue.screen.say("At any prompt: help, rules, odds or quit.", "dim");
    for (let move: Move | undefined; ; move = await this.#askMove(session)) {
      for (const step of this.#sitting.advance(session, move)) {
        await view.showStep(step, session.dice().source !== "ask");
      }
      if (!play.game.awaiting()) view.showPurses(this.#sitting.unsavedMark());
      if (play.next() === "over") break;
    }
    this.#dialogue.screen.say(winnerText(play.game), "bold");
  }

  #askMove(session: Session<DuelPlay>): Promise<Move> {
    const { game } = session.play;
    const awaited = game.awaiting();
    if (!awaited) return this.#askStake(session.play);
    if (awaited.type === "choice") return this.#askChoice(game, awaited);
    const whose = awaited.type === "toss" ? "The toss" : `Throw for ${game.getLabel(awaited.side)}`;
    return this.#sitting.askForDice(session, awaited.type, whose, this.#asides);
  }

  async #askStake({ game, rounds }: DuelPlay): Promise<Move> {
    const money = (dollars: number): string => formatMoney(dollars, this.#rules.currency);
    const { atTerminal } = this.#dialogue;
    const last = rounds.at(-1)?.stake;
    const repeatable = atTerminal && last !== undefined && last <= game.getMaxStake();
    const range = `${money(MIN_STAKE)} to ${money(game.getMaxStake())}`;
    const read = (text: string): number => {
      if (last !== undefined && meansAgain(text, atTerminal)) return parseStake(String(last), game);
      if (meansAgain(text, true))
        throw new TridiceError("bad-amount", `A stake is needed: a whole number, ${range}.`);
      return orSlipFor(text, () => parseStake(text, game));
    };
    const question = `Turn ${rounds.length + 1}. Your stake, ${range}${repeatable ? ` [Enter: ${money(last)}]` : ""}`;
    return { type: "stake", stake: await this.#dialogue.ask(question, read, this.#asides) };
  }

  async #askChoice(game: DiceGame, awaited: AwaitedChoice): Promise<Move> {
    const hint = (): void => this.#dialogue.screen.say(hintText(game, awaited), "cyan");
    const question = `You have ${resultText(awaited.held)} and ${counted(awaited.throwsLeft, "throw")} left. keep, roll or hint?`;
    return {
      type: "choice",
      choice: await this.#dialogue.choose(question, CHOICES, { ...this.#asides, hint, h: hint }),
    };
  }

  #help(): string[] {
    const choices = [
      ["keep, roll", "stand on your score, or give it up and throw again"],
      ["hint", "which of the two is better"],
    ];
    return columns(this.#dialogue.screen, "ll", [
      ["10", "stake that much, in whole numbers"],
      ["all", "stake the most that is allowed"],
      [this.#dialogue.atTerminal ? "Enter, again" : "again", "the same stake as last turn"],
      ...(this.#rules.rerolls ? choices : []),
      ...ASIDE_ROWS,
    ]);
  }
}
