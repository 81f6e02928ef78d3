import { formatMoney, formatNet } from "../../money/amounts.js";
import { toDollars } from "../../money/cents.js";
import { looksUneven, testThrows } from "../../odds/fair.js";
import type { Progress } from "../../session/Progress.js";
import { luckOfSeat } from "../../session/reports/luck.js";
import { roundData } from "../../session/reports/roundData.js";
import { netCell, standingsOf } from "../../session/reports/standings.js";
import { pursesOf, summaryText } from "../../session/reports/summary.js";
import { previewText } from "../../session/saveFormat/preview.js";
import { printable } from "../../support/text.js";
import { type Block, GAP, paragraph, table } from "../../wording/blocks.js";
import { chanceText, luckText } from "../../wording/luck.js";
import { commandLine } from "../commandLine.js";
import { type Format, output, toJson } from "../reports/output.js";
import { roundsBlock, roundsCsv } from "../reports/rounds.js";
import { findSave, listSaves, localTime, NO_SAVES, saveFolder } from "../saves/folder.js";
import { readSave, withPreview } from "../saves/reading.js";
import { areaChart } from "../screen/charts.js";
import { layOut } from "../screen/layOut.js";
import type { Screen } from "../screen/Screen.js";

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
  const luck = together ? playersLuck(progress) : [paragraph(luckText(luckOfSeat(progress, 0), currency))];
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
    const isDuel = preview?.roundName === "turn";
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
