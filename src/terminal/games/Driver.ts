import { CHUCK_A_LUCK } from "../../games/builtIn.js";
import { openGame } from "../../games/openGame.js";
import type { TableRules } from "../../games/table/rules.js";
import { checkedTable } from "../../games/table/rules.js";
import type { Session } from "../../session/Session.js";
import { groupFor, PlayLoop, type PlayOptions } from "./PlayLoop.js";

export interface DriverOptions extends PlayOptions {
  /** Chuck-a-luck by default. */
  readonly rules?: TableRules;
}

/** Chuck-a-luck, or any other table, in a terminal. */
export class Driver {
  readonly #loop: PlayLoop;
  readonly #rules: TableRules;

  /** @internal */
  constructor(loop: PlayLoop, rules: TableRules) {
    this.#loop = loop;
    this.#rules = rules;
  }

  /** Plays on standard input and output until the player leaves. */
  static async main(options: DriverOptions = {}): Promise<void> {
    const rules = checkedTable(options.rules ?? CHUCK_A_LUCK);
    const group = groupFor(rules, options);
    await PlayLoop.run(options, (loop) => (group ? loop.playTogether(group) : new Driver(loop, rules).run()));
  }

  /**
   * Plays one game after another, for one person.
   * @internal
   */
  async run(resumed?: Session): Promise<void> {
    let session = resumed ?? this.#newGame();
    await this.#loop.welcome(session);
    while (await this.#loop.play(session)) session = this.#newGame();
  }

  #newGame(): Session {
    return this.#loop.begin(openGame(this.#rules, [""]), false);
  }
}
