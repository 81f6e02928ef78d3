import { openGame } from "../../games/openGame.js";
import { CHUCK_A_LUCK } from "../../games/table/ChuckALuck.js";
import type { TableRules } from "../../games/table/rules.js";
import { checkedTable } from "../../games/table/rules.js";
import { checkPlayerNames } from "../../session/names.js";
import type { Session } from "../../session/Session.js";
import { PlayLoop, type PlayOptions } from "./PlayLoop.js";

export interface DriverOptions extends PlayOptions {
  /** Chuck-a-luck by default. */
  readonly rules?: TableRules;
}

/** Chuck-a-luck, or any other table, in a terminal. */
export class Driver {
  readonly #loop: PlayLoop;
  readonly #rules: TableRules;
  /** Without them, one person plays, who needs no name. */
  readonly #players: readonly string[] | undefined;

  /** @internal */
  constructor(loop: PlayLoop, rules: TableRules, players?: readonly string[]) {
    this.#loop = loop;
    this.#rules = rules;
    this.#players = players;
    loop.chooseDice(rules);
  }

  /** Plays on standard input and output until the player leaves. */
  static async main(options: DriverOptions = {}): Promise<void> {
    const rules = checkedTable(options.rules ?? CHUCK_A_LUCK);
    const players = options.players && checkPlayerNames(rules, options.players);
    await PlayLoop.run(options, (loop) => new Driver(loop, rules, players).run());
  }

  /** @internal */
  async run(resumed?: Session): Promise<void> {
    let session = resumed ?? this.#newGame(this.#players ?? [""]);
    await this.#loop.prompter.show(session.conversation.welcome());
    while (await this.#loop.play(session)) {
      const stillHere = session.seats().filter(({ present }) => present);
      session = this.#newGame(stillHere.map(({ name }) => name));
    }
  }

  #newGame(names: readonly string[]): Session {
    return this.#loop.begin(openGame(this.#rules, names), this.#players !== undefined);
  }
}
