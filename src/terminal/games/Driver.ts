import { CHUCK_A_LUCK } from "../../games/table/chuckALuckRules.js";
import { facesToChoose, parseBets, parseSpotFaces, type TypedBet } from "../../games/table/parseBets.js";
import { wagersFor } from "../../games/table/parseWagers.js";
import { capOn, checkTable, type TableRules } from "../../games/table/rules.js";
import { labelOf, spotsOfBet } from "../../games/table/spots.js";
import { TableGame } from "../../games/table/TableGame.js";
import type { Wager } from "../../games/table/wagers.js";
import { sumOfDollars } from "../../money/cents.js";
import { formatMoney, formatNet } from "../../money/formatMoney.js";
import type { Move, TableRound } from "../../play/moves.js";
import { TablePlay } from "../../play/plays.js";
import type { Session } from "../../play/Session.js";
import { TridiceError } from "../../support/TridiceError.js";
import { boardBlocks, rulesBlocks } from "../../wording/rulesText.js";
import { betResultText, describeTableThrow, wagerText } from "../../wording/table.js";
import type { Asides, Dialogue } from "../dialogue/Dialogue.js";
import { columns } from "../screen/columns.js";
import { layOut } from "../screen/layOut.js";
import type { CaptionLine } from "../screen/pips.js";
import { ASIDE_ROWS, asidesFor, meansAgain, orSlipFor } from "./asides.js";
import { Sitting } from "./Sitting.js";
import type { SittingOptions } from "./SittingOptions.js";

export interface DriverOptions extends SittingOptions {
  /** Chuck-a-luck by default. */
  readonly rules?: TableRules;
}

/** Chuck-a-luck, or any other table, in a terminal. */
export class Driver {
  readonly #sitting: Sitting;
  readonly #dialogue: Dialogue;
  readonly #rules: TableRules;
  readonly #asides: Asides;

  /** @internal */
  constructor(sitting: Sitting, rules: TableRules) {
    this.#sitting = sitting;
    this.#dialogue = sitting.dialogue;
    this.#rules = rules;
    this.#asides = asidesFor(sitting.dialogue.screen, rules, () => this.#help());
  }

  /** Plays on standard input and output until the player leaves. */
  static async main(options: DriverOptions = {}): Promise<void> {
    const rules = checkTable(options.rules ?? CHUCK_A_LUCK);
    await Sitting.run(options, (sitting) => new Driver(sitting, rules).run());
  }

  /** @internal */
  async run(resumed?: Session<TablePlay>): Promise<void> {
    const { screen } = this.#dialogue;
    const [one, other] = this.#examples();
    screen.print([...layOut(screen, rulesBlocks(this.#rules)), ""]);
    screen.say(
      `Type a bet and an amount, such as "${one}" or "${other}", or just a bet's number. Also: help, rules, odds, quit.`,
      "dim",
    );
    await this.#playGame(resumed ?? this.#newGame());
    while (await this.#sitting.offerAnother(this.#asides)) await this.#playGame(this.#newGame());
  }

  #newGame(): Session<TablePlay> {
    return this.#sitting.begin(new TablePlay(new TableGame({ rules: this.#rules })));
  }

  async #playGame(session: Session<TablePlay>): Promise<void> {
    const { play } = session;
    const { screen } = this.#dialogue;
    const last = play.rounds.at(-1);
    if (last) {
      screen.print(["", `Round ${last.round} was the last:`]);
      await this.#showRound(last, false);
    }
    const open = play.game.getOpenBets();
    if (open) screen.say(`On the table: ${this.#listed(open)}.`);
    for (let move: Move | undefined; ; move = await this.#askMove(session)) {
      for (const { round } of this.#sitting.advance(session, move))
        if (round) await this.#showRound(round, session.dice().source !== "ask");
      if (play.next() !== "throw")
        screen.print([
          "",
          `Purse: ${screen.paint("bold", this.#money(play.game.getPurse()))}${this.#sitting.unsavedMark()}`,
        ]);
      if (play.next() === "over") break;
    }
    screen.say(
      `That cannot cover the minimum bet of ${this.#money(this.#rules.minBet)}. The game is over.`,
      "bold",
    );
  }

  async #showRound(round: TableRound, tumble: boolean): Promise<void> {
    const { dice, bets, net } = round;
    const caption: CaptionLine[] = [
      { text: `${dice}, ${describeTableThrow(dice)}`, style: "bold" },
      ...bets.map(
        (bet): CaptionLine => ({
          text: betResultText(this.#rules, bet, dice),
          style: bet.net < 0 ? "red" : "green",
        }),
      ),
    ];
    if (bets.length > 1)
      caption.push({ text: `In all: ${formatNet(net, this.#rules.currency)}`, style: "bold" });
    if (tumble) await this.#dialogue.tumble(dice.faces.length);
    this.#dialogue.showDice(dice.faces, caption);
  }

  async #askMove(session: Session<TablePlay>): Promise<Move> {
    const { game, rounds } = session.play;
    if (game.getOpenBets())
      return this.#sitting.askForDice(session, "throw", "The dealer's throw", this.#asides);

    const { atTerminal } = this.#dialogue;
    const last = rounds.at(-1)?.bets;
    const read = (text: string): Wager[] | Promise<Wager[]> => {
      if (last && meansAgain(text, atTerminal)) return game.checkBets(last);
      if (meansAgain(text, true))
        throw new TridiceError("bad-bet", `A bet is needed, such as "${this.#examples()[0]}".`);
      const typed = orSlipFor(text, () => parseBets(this.#rules, text));
      return typed.length === 1 ? this.#completed(game, typed[0]) : wagersFor(game, typed);
    };
    const repeatable = atTerminal && last && sumOfDollars(last.map(({ stake }) => stake)) <= game.getPurse();
    const hint = repeatable ? `[Enter: ${this.#listed(last)}]` : `(such as ${this.#examples()[0]}, or help)`;
    return {
      type: "bets",
      bets: await this.#dialogue.ask(`Round ${rounds.length + 1}. Your bets ${hint}`, read, this.#asides),
    };
  }

  /** Asks for the face and the amount, where a bet came without them. */
  async #completed(game: TableGame, { bet, spot: typedSpot, amount }: TypedBet): Promise<Wager[]> {
    const back = (): never => {
      throw new TridiceError("bad-bet", "No bet was placed.");
    };
    const ask = async <Answer>(question: string, read: (text: string) => Answer): Promise<Answer> =>
      (await this.#dialogue.ask(
        question,
        (text) => (/^\s*back\s*$/i.test(text) ? undefined : read(text)),
        this.#asides,
      )) ?? back();

    const faces = facesToChoose(bet) === 1 ? "which face, 1 to 6" : "which two faces, such as 2 5";
    const spot =
      typedSpot ?? (await ask(`${labelOf(bet)}: ${faces} (or back)`, (text) => parseSpotFaces(bet, text)));
    if (amount !== undefined) return wagersFor(game, [{ bet, spot, amount }]);
    const range = `${this.#money(this.#rules.minBet)} to ${this.#money(game.getMaxStake(spot.name))}`;
    return ask(`${spot.label}: how much, ${range} (or back)`, (text) =>
      wagersFor(game, [{ bet, spot, amount: text }]),
    );
  }

  /** Two lines that this table takes: one bet, and two on one throw. */
  #examples(): [string, string] {
    const { bets, minBet } = this.#rules;
    const [first, last] = [bets[0], bets[bets.length - 1]].map((bet) => {
      const spots = spotsOfBet(bet);
      const stake = Math.max(minBet, Math.min(5, this.#rules.purse, capOn(this.#rules, bet)));
      return [bet.name, ...(spots[2] ?? spots[0]).faces, stake].join(" ");
    });
    return [first, `${last}, ${first}`];
  }

  #help(): string[] {
    const { screen, atTerminal } = this.#dialogue;
    const [one, several] = this.#examples();
    const rows = [
      [one, "a bet, its face if it needs one, and an amount or all"],
      [several, "several bets on one throw"],
      ["1", "a bet's number or name alone asks for the rest"],
      [atTerminal ? "Enter, again" : "again", "the same bets as last round"],
      ...ASIDE_ROWS,
    ];
    return [...layOut(screen, boardBlocks(this.#rules)), "", ...columns(screen, "ll", rows)];
  }

  #listed(wagers: readonly Wager[]): string {
    return wagers.map((wager) => wagerText(this.#rules, wager)).join(", ");
  }

  #money(dollars: number): string {
    return formatMoney(dollars, this.#rules.currency);
  }
}
