import { namedFacesOf } from "../../games/RuleSet.js";
import { formatMoney } from "../../money/amounts.js";
import { printable } from "../../support/text.js";
import { rollText } from "../../wording/rolls.js";
import { betsText } from "../../wording/table.js";
import type { Progress, Step } from "../Progress.js";
import { undoneRound } from "../saveFormat/writeEntries.js";

/** A move that a person entered, in a few words. */
function enteredText(progress: Progress, { move, awaited, seats }: Step): string | undefined {
  const { rules } = progress.game;
  const seat = "seat" in move ? move.seat : (awaited.seat ?? 0);
  const name = printable(seats[seat]?.name ?? "");
  const whose = name === "" ? "your" : `${name}'s`;
  switch (move.type) {
    case "stake":
      return `${whose} stake of ${formatMoney(move.stake, rules.currency)}`;
    case "choice":
      return progress.isComputer(seat) ? undefined : `${whose} choice to ${move.choice}`;
    case "bets":
    case "lay":
      return rules.kind === "table" && move.bets.length > 0
        ? `${whose} ${betsText(rules, move.bets)}`
        : undefined;
    case "join":
      return `${printable(move.name)} joining`;
    case "leave":
      return `${name} leaving`;
    default:
      return undefined;
  }
}

/** For an `undo` step: which dice are taken back, and what is dropped with them. */
export function undoText(progress: Progress, step: Step): string {
  const [{ move }, ...later] = step.undone ?? [];
  const { rules, roundName } = progress.game;
  const dice = move.type === "throw" ? `throw ${rollText(move.dice.faces, namedFacesOf(rules))}` : "toss";
  const round = undoneRound(step);
  const takenBack = `The ${dice} is taken back${round ? `, and ${roundName} ${round.round} with it` : ""}.`;
  // Each `lay` holds all of a seat's bets, so only its last is told.
  const lastLays = new Map(later.map((each) => [each.move.type === "lay" ? each.move.seat : each, each]));
  const dropped = [...lastLays.values()].flatMap((each) => enteredText(progress, each) ?? []);
  return dropped.length > 0 ? `${takenBack} Also dropped: ${dropped.join("; ")}.` : takenBack;
}
