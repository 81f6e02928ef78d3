import { Player } from "../money/Player.js";
import { TridiceError } from "../support/errors.js";
import { DiceGame } from "./duel/DiceGame.js";
import { Duel } from "./duel/Duel.js";
import { SIDES, startingPurses } from "./duel/rules.js";
import { type Game, newSeat } from "./Game.js";
import type { RuleSet } from "./RuleSet.js";
import { checkHeadCount, Table } from "./table/Table.js";

export function checkPlayerCount(rules: RuleSet, players: number): void {
  if (rules.kind === "table") checkHeadCount(players);
  else if (players !== SIDES.length) {
    throw new TridiceError(
      "bad-option",
      `A duel is for two players, not ${players}. Name two, such as Ann,Bob.`,
    );
  }
}

/** A game of these rules with a seat for each name. The purses are the rules' own unless they are given. */
export function openGame(rules: RuleSet, names: readonly string[], purses?: readonly number[]): Game {
  if (rules.kind === "table") {
    const seats = names.map((name, seat) => newSeat(name, purses?.[seat] ?? rules.purse));
    return new Table(rules, seats);
  }
  checkPlayerCount(rules, names.length);
  const [human, computer] = SIDES.map(
    (side, seat) => new Player(names[seat], purses?.[seat] ?? startingPurses(rules)[side]),
  );
  return new Duel(new DiceGame(human, computer, { rules }));
}
