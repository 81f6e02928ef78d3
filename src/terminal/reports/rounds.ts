/** A game's rounds as a table, for people and for a spreadsheet. */
import type { Combination } from "../../games/duel/Combination.js";
import type { TurnResult } from "../../games/duel/DiceGame.js";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney } from "../../money/amounts.js";
import type { Progress } from "../../session/Progress.js";
import { netCell } from "../../session/reports/standings.js";
import { type Block, table } from "../../wording/blocks.js";
import { resultText } from "../../wording/duel.js";
import { rollText } from "../../wording/rolls.js";
import { betsText } from "../../wording/table.js";
import type { Cell } from "./output.js";

const DUEL_HEADING =
  "round,name,computerName,stake,toss,throws,score,computerThrows,computerScore,net,purse,computerPurse";
const TABLE_HEADING = "bets,stake,first,second,third,net,purse";

function turnsOf({ rounds }: Progress): (TurnResult & { round: number })[] {
  return rounds.flatMap(({ round, turn }) => (turn ? [{ round, ...turn }] : []));
}

function duelCsv(progress: Progress): Cell[][] {
  const names = progress.game.seats().map(({ name }) => name);
  // With spaces, as a spreadsheet takes 1-2-3 for a date.
  const side = (throws: readonly Combination[]): Cell[] => [
    throws.map(({ dice }) => dice.faces.join(" ")).join(" / "),
    throws.at(-1)?.getScore(),
  ];
  const rows = turnsOf(progress).map(({ round, stake, toss, human, computer, net, purse, computerPurse }) =>
    [round, names, stake, toss, side(human), side(computer), net, purse, computerPurse].flat(),
  );
  return [DUEL_HEADING.split(","), ...rows];
}

/** With several players, a row for each of them in each round. */
function tableCsv({ game, together, rounds }: Progress): Cell[][] {
  const rows = rounds.flatMap(({ round, throws, results }) =>
    results.map(({ seat, bets, stake, net, purse }) => [
      round,
      ...(together ? [game.seats()[seat].name] : []),
      bets.map((bet) => `${bet.spot}=${bet.stake}`).join(" "),
      stake,
      ...throws[0].faces,
      net,
      purse,
    ]),
  );
  return [["round", ...(together ? ["name"] : []), ...TABLE_HEADING.split(",")], ...rows];
}

function duelBlock(progress: Progress): Block {
  const { game, together } = progress;
  const { currency } = game.rules;
  const stood = (throws: readonly Combination[]): string =>
    throws.slice(-1).map((last) => `${last.dice} ${resultText(last)}`)[0] ?? "no throw";
  const rows = turnsOf(progress).map(({ round, stake, human, computer, net, purse, computerPurse }) => [
    String(round),
    formatMoney(stake, currency),
    stood(human),
    stood(computer),
    netCell(net, currency),
    (together ? [purse, computerPurse] : [purse]).map((held) => formatMoney(held, currency)).join(" : "),
  ]);
  return table("rrllrr", rows, [
    "Turn",
    "Stake",
    game.labelOf(0),
    game.labelOf(1),
    "Net",
    together ? "Purses" : "Purse",
  ]);
}

function tableBlock({ game, together, rounds }: Progress, rules: TableRules): Block {
  const rows = rounds.flatMap(({ round, throws, results }) =>
    results
      .filter(({ stake }) => stake > 0)
      .map(({ seat, bets, net, purse }, at) => [
        at === 0 ? String(round) : "",
        ...(together ? [game.labelOf(seat)] : []),
        betsText(rules, bets),
        at === 0 ? rollText(throws[0].faces, rules.faces) : "",
        netCell(net, rules.currency),
        formatMoney(purse, rules.currency),
      ]),
  );
  const heading = ["Round", ...(together ? ["Player"] : []), "Bets", "Dice", "Net", "Purse"];
  return table(together ? "rllrrr" : "rlrrr", rows, heading);
}

export function roundsCsv(progress: Progress): Cell[][] {
  return progress.game.rules.kind === "duel" ? duelCsv(progress) : tableCsv(progress);
}

export function roundsBlock(progress: Progress): Block {
  const { rules } = progress.game;
  return rules.kind === "duel" ? duelBlock(progress) : tableBlock(progress, rules);
}
