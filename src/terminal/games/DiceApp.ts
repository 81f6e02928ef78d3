import { DiceGame } from "../../games/duel/DiceGame.js";
import { Duel } from "../../games/duel/Duel.js";
import type { DuelRules } from "../../games/duel/rules.js";
import { checkedDuel } from "../../games/duel/rules.js";
import { Player } from "../../money/Player.js";
import { commandIn } from "../../session/dialogues/Dialogue.js";
import { checkPlayerNames, DEFAULT_NAMES, parseName } from "../../session/names.js";
import type { Session } from "../../session/Session.js";
import { printable } from "../../support/text.js";
import { GAP } from "../../wording/blocks.js";
import { rulesBlocks } from "../../wording/rulesText.js";
import { Leaving } from "../prompt/Prompter.js";
import { PlayLoop, type PlayOptions } from "./PlayLoop.js";

export interface DiceAppOptions extends PlayOptions {
  /** A whole rule set, or only the house rules that differ from the standard duel. */
  readonly rules?: Partial<DuelRules>;
}

/** The duel in a terminal. */
export class DiceApp {
  readonly #loop: PlayLoop;
  readonly #rules: DuelRules;
  /** Two people's names. Without them, one person plays the computer. */
  readonly #players: readonly string[] | undefined;

  /** @internal */
  constructor(loop: PlayLoop, rules: DuelRules, players?: readonly string[]) {
    this.#loop = loop;
    this.#rules = rules;
    this.#players = players;
    loop.chooseDice(rules);
  }

  /** Plays on standard input and output until the person leaves. */
  static async main(options: DiceAppOptions = {}): Promise<void> {
    const rules = checkedDuel(options.rules);
    const players = options.players && checkPlayerNames(rules, options.players);
    await PlayLoop.run(options, (loop) => new DiceApp(loop, rules, players).run());
  }

  /** @internal */
  async run(resumed?: Session): Promise<void> {
    const [first, second] = this.#players?.map(printable) ?? [];
    await this.#loop.prompter.show([...rulesBlocks(this.#rules, this.#players && [first, second]), GAP]);
    let session = resumed ?? (await this.#newGame());
    await this.#loop.prompter.show([session.conversation.advice()]);
    while (await this.#loop.play(session)) session = await this.#newGame();
  }

  async #newGame(): Promise<Session> {
    const human = new Player(this.#players?.[0] ?? (await this.#askName("Your name", DEFAULT_NAMES[0])));
    const computer = new Player(
      this.#players?.[1] ?? (await this.#askName("The computer's name", DEFAULT_NAMES[1])),
    );
    const game = new DiceGame(human, computer, { rules: this.#rules });
    game.setUp();
    return this.#loop.begin(new Duel(game), this.#players !== undefined);
  }

  #askName(question: string, fallback: string): Promise<string> {
    return this.#loop.prompter.ask(`${question} [Enter: ${fallback}]`, (line) => {
      // Q alone, which leaves at other prompts, is a name here.
      if (commandIn(line) === "quit" && line.trim().length > 1) throw new Leaving();
      return parseName(line, fallback);
    });
  }
}
