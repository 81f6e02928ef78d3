import type { Combination } from "../../games/duel/Combination.js";
import { sumOfDollars } from "../../money/cents.js";
import { formatMoney, formatNet } from "../../money/formatMoney.js";
import { roundToData } from "../../play/moves.js";
import { type DuelPlay, type Play, pursesOf, type TablePlay } from "../../play/plays.js";
import { expectationText, glanceText, summaryText } from "../../play/standingText.js";
import { printable } from "../../support/printable.js";
import { resultText } from "../../wording/duel.js";
import { wagerText } from "../../wording/table.js";
import { type Cell, csvLines, type Format, output } from "../reports/output.js";
import { findSave, listSaves, localTime, NO_SAVES, saveFolder } from "../saves/folder.js";
import { glanceAtSave, readSave } from "../saves/reading.js";
import { areaChart } from "../screen/charts.js";
import { columns } from "../screen/columns.js";
import { Screen } from "../screen/Screen.js";

function duelCsv({ game, rounds }: DuelPlay): Cell[][] {
  const names = [game.getPlayer("human").getName(), game.getPlayer("computer").getName()];
  // With spaces, as a spreadsheet takes 1-2-3 for a date.
  const side = (throws: readonly Combination[]): Cell[] => [
    throws.map(({ dice }) => dice.faces.join(" ")).join(" / "),
    throws.at(-1)?.getScore(),
  ];
  return [
    [
      "round",
      "name",
      "computerName",
      "stake",
      "toss",
      "throws",
      "score",
      "computerThrows",
      "computerScore",
      "net",
      "purse",
      "computerPurse",
    ],
    ...rounds.map((turn) => [
      turn.round,
      ...names,
      turn.stake,
      turn.toss,
      ...side(turn.human),
      ...side(turn.computer),
      turn.net,
      turn.purse,
      turn.computerPurse,
    ]),
  ];
}

function tableCsv({ rounds }: TablePlay): Cell[][] {
  return [
    ["round", "bets", "stake", "first", "second", "third", "net", "purse"],
    ...rounds.map(({ round, bets, dice, net, purse }) => [
      round,
      bets.map(({ spot, stake }) => `${spot}=${stake}`).join(" "),
      sumOfDollars(bets.map(({ stake }) => stake)),
      ...dice.faces,
      net,
      purse,
    ]),
  ];
}

function roundLines(screen: Screen, play: Play): string[] {
  const { currency } = play.game.rules;
  const money = (net: number, purse: number): string[] => [
    screen.paintNet(net, formatNet(net, currency)),
    formatMoney(purse, currency),
  ];
  if (play.kind === "table") {
    const { rules } = play.game;
    const rows = play.rounds.map(({ round, bets, dice, net, purse }) => [
      String(round),
      bets.map((bet) => wagerText(rules, bet)).join(", "),
      dice.toString(),
      ...money(net, purse),
    ]);
    return columns(screen, "rlrrr", rows, ["Round", "Bets", "Dice", "Net", "Purse"]);
  }
  const stood = (throws: readonly Combination[]): string => {
    const last = throws[throws.length - 1];
    return `${last.dice} ${resultText(last)}`;
  };
  const rows = play.rounds.map(({ round, stake, human, computer, net, purse }) => [
    String(round),
    formatMoney(stake, currency),
    stood(human),
    stood(computer),
    ...money(net, purse),
  ]);
  return columns(screen, "rrllrr", rows, [
    "Turn",
    "Stake",
    play.game.getLabel("human"),
    play.game.getLabel("computer"),
    "Net",
    "Purse",
  ]);
}

function gameLines(screen: Screen, play: Play): string[] {
  const { name, currency } = play.game.rules;
  const title = screen.paragraph(name, "bold");
  const summary = summaryText(play).flatMap((sentence) => screen.paragraph(sentence));
  if (play.rounds.length === 0) return [...title, ...summary];
  const chart = areaChart(screen, pursesOf(play), (purse) => formatMoney(purse, currency));
  return [
    ...title,
    "",
    ...roundLines(screen, play),
    "",
    ...chart,
    "",
    ...summary,
    ...screen.paragraph(expectationText(play)),
  ];
}

function listGames(format: Format): void {
  const saves = listSaves().map((entry) => ({ ...entry, glance: glanceAtSave(entry) }));
  const records = saves.map(({ name, path, played, glance }) => ({
    save: name,
    path,
    played: played.toISOString(),
    game: glance?.game,
    name: glance?.players?.[0],
    computerName: glance?.players?.[1],
    rounds: glance?.rounds,
    purse: glance?.purse,
    state: (!glance && "unreadable") || (glance?.over ? "finished" : "open"),
  }));
  output(format, {
    json: () => records,
    csv: () => [
      ["save", "path", "played", "game", "name", "computerName", "rounds", "purse", "state"],
      ...records.map((record) => Object.values(record)),
    ],
    lines(screen: Screen): string[] {
      if (saves.length === 0) return [NO_SAVES];
      const entries = saves.flatMap(({ name, played, glance }) => [
        `${screen.paint("bold", printable(name))}  ${screen.paint("dim", localTime(played))}`,
        ...screen.paragraph(
          glance ? glanceText(glance) : "Cannot be read. Name it to see why.",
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
  const { play, notice } = readSave(findSave(save));
  if (notice) process.stderr.write(`${notice}\n`);
  const screen = new Screen(process.stdout);
  if (format.json) screen.print(play.rounds.map((round) => JSON.stringify(roundToData(round))));
  else if (format.csv) screen.print(csvLines(play.kind === "duel" ? duelCsv(play) : tableCsv(play)));
  else screen.print(gameLines(screen, play));
}
