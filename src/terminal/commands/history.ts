import type { Combination } from "../../games/duel/Combination.js";
import type { TurnResult } from "../../games/duel/DiceGame.js";
import type { TableRules } from "../../games/table/rules.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { toDollars } from "../../money/cents.js";
import { looksUneven, testThrows } from "../../odds/fair.js";
import { previewText } from "../../session/description.js";
import type { Progress } from "../../session/Progress.js";
import { roundData } from "../../session/rounds.js";
import { netCell, standingsOf } from "../../session/standings.js";
import { luckOfSeat, pursesOf, summaryText } from "../../session/summary.js";
import { printable } from "../../support/text.js";
import { type Block, GAP, paragraph, table } from "../../wording/blocks.js";
import type { CsvCell } from "../../wording/csv.js";
import { resultText } from "../../wording/duel.js";
import { chanceText, luckText } from "../../wording/luck.js";
import { rollText } from "../../wording/rolls.js";
import { betsText } from "../../wording/table.js";
import { commandLine } from "../commandLine.js";
import { type Format, output, toJson } from "../output.js";
import {
  findSave,
  listSaves,
  localTime,
  NO_SAVES,
  readSave,
  saveFolder,
  withPreview,
} from "../saves/savedGames.js";
import { areaChart } from "../screen/drawing.js";
import { layOut } from "../screen/layOut.js";
import type { Screen } from "../screen/Screen.js";

const DUEL_HEADING =
  "round,name,computerName,stake,toss,throws,score,computerThrows,computerScore,net,purse,computerPurse";
const TABLE_HEADING = "bets,stake,first,second,third,net,purse";

function turnsOf({ rounds }: Progress): (TurnResult & { round: number })[] {
  return rounds.flatMap(({ round, turn }) => (turn ? [{ round, ...turn }] : []));
}

function duelCsv(progress: Progress): CsvCell[][] {
  const names = progress.game.seats().map(({ name }) => name);
  // With spaces, as a spreadsheet takes 1-2-3 for a date.
  const side = (throws: readonly Combination[]): CsvCell[] => [
    throws.map(({ dice }) => dice.faces.join(" ")).join(" / "),
    throws.at(-1)?.getScore(),
  ];
  const rows = turnsOf(progress).map(({ round, stake, toss, human, computer, net, purse, computerPurse }) =>
    [round, names, stake, toss, side(human), side(computer), net, purse, computerPurse].flat(),
  );
  return [DUEL_HEADING.split(","), ...rows];
}

/** With several players, a row for each of them in each round. */
function tableCsv({ game, together, rounds }: Progress): CsvCell[][] {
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

export function roundsCsv(progress: Progress): CsvCell[][] {
  return progress.game.rules.kind === "duel" ? duelCsv(progress) : tableCsv(progress);
}

export function roundsBlock(progress: Progress): Block {
  const { rules } = progress.game;
  return rules.kind === "duel" ? duelBlock(progress) : tableBlock(progress, rules);
}

/** Each player's result beside what the odds expected of their bets. */
function playersLuck(progress: Progress): Block[] {
  const { game } = progress;
  const { currency } = game.rules;
  let isExact = true;
  const rows = standingsOf(progress).map(({ seat, net, purse, rounds }) => {
    const row = [game.labelOf(seat), formatMoney(purse, currency), netCell(net, currency)];
    if (rounds === 0) return row;
    const luck = luckOfSeat(progress, seat);
    isExact &&= luck.isExact;
    const side = luck.isAboveMean ? "this good or better" : "this bad or worse";
    return [...row, formatNet(toDollars(luck.mean), currency), chanceText(luck.chance, luck.isExact), side];
  });
  const caveat = isExact ? [] : [paragraph('A chance with "about" is approximate.', "quiet")];
  return [
    GAP,
    table("lrrrrl", rows, ["Player", "Purse", "Net", "Expected", "Chance", "of a result"]),
    ...caveat,
  ];
}

function gameLines(screen: Screen, progress: Progress, save: string): string[] {
  const { game, rounds, together } = progress;
  const { name, currency } = game.rules;
  const title = paragraph(name, "heading");
  const summary = summaryText(progress).map((sentence) => paragraph(sentence));
  if (rounds.length === 0) return layOut(screen, [title, ...summary]);

  const chart = together
    ? []
    : [...areaChart(screen, pursesOf(progress), (purse) => formatMoney(purse, currency)), ""];
  const luck = together
    ? playersLuck(progress)
    : [paragraph(luckText(luckOfSeat(progress, 0), progress.game.rules))];
  const isUneven = looksUneven(testThrows(rounds.flatMap(({ throws }) => throws.map(({ faces }) => faces))));
  const doubt = `These dice look uneven, so that may be more than luck. Test them with: ${commandLine("fair", save)}`;
  return [
    ...layOut(screen, [title, GAP, roundsBlock(progress), GAP]),
    ...chart,
    ...layOut(screen, [...summary, ...luck]),
    ...(isUneven ? screen.noteLines(doubt, "yellow") : []),
  ];
}

function listGames(format: Format): void {
  const saves = listSaves().map(withPreview);
  const records = saves.map(({ name, path, played, preview }) => {
    const isDuel = preview?.kind === "duel";
    return {
      save: name,
      path,
      played: played.toISOString(),
      game: preview?.game,
      name: isDuel ? preview.names[0] : undefined,
      computerName: isDuel ? preview.names[1] : undefined,
      rounds: preview?.rounds,
      purse: preview?.purse,
      state: (!preview && "unreadable") || (preview?.over ? "finished" : "open"),
    };
  });
  output(format, {
    json: () => records,
    csv: () => [
      ["save", "path", "played", "game", "name", "computerName", "rounds", "purse", "state"],
      ...records.map((record) => Object.values(record)),
    ],
    lines(screen: Screen): string[] {
      if (saves.length === 0) return [NO_SAVES];
      const entries = saves.flatMap(({ name, played, preview }) => [
        `${screen.paint("bold", printable(name))}  ${screen.paint("dim", localTime(played))}`,
        ...screen.paragraph(
          preview ? previewText(preview) : "Cannot be read. Name it to see why.",
          undefined,
          "  ",
        ),
      ]);
      const advice = screen.paragraph(
        'Give a name to "tridice resume" or "tridice history". The files are in',
        "dim",
      );
      return [...entries, "", ...advice, screen.paint("dim", printable(saveFolder()))];
    },
  });
}

export function history(save: string | undefined, format: Format): void {
  if (save === undefined) {
    listGames(format);
    return;
  }
  const { progress } = readSave(findSave(save));
  // Its JSON is a line for each round, as `play --json` prints it.
  if (format.json)
    process.stdout.write(progress.rounds.map((round) => `${toJson(roundData(progress, round))}\n`).join(""));
  else
    output(format, {
      json: () => undefined,
      csv: () => roundsCsv(progress),
      lines: (screen) => gameLines(screen, progress, save),
    });
}
