import { parse } from "node:path";
import { distinctGames, nightBlock, standingsAcross } from "../../session/standings.js";
import { leaderText } from "../../session/summary.js";
import { counted, listOf } from "../../support/text.js";
import { type Block, GAP, paragraph } from "../../wording/blocks.js";
import { type Format, output } from "../output.js";
import { findSave, readSave } from "../saves/savedGames.js";
import { layOut } from "../screen/layOut.js";

export function standings(saves: readonly string[], format: Format): void {
  const games = distinctGames(
    saves.map(findSave).map((path) => ({ ...readSave(path), title: parse(path).name })),
  );
  const rows = standingsAcross(games);
  const currencies = [...new Set(games.map(({ progress }) => progress.game.rules.currency))];
  if (currencies.length > 1) {
    process.stderr.write(
      `These games count in ${listOf(currencies, "and")}, which are added up one for one.\n`,
    );
  }
  const repeats = saves.length > games.length ? " A game that was given twice counts once." : "";
  const blocks: Block[] = [
    paragraph(`Standings from ${counted(games.length, "game")}.${repeats}`, "heading"),
    GAP,
    nightBlock(rows, currencies[0]),
    GAP,
    paragraph(leaderText(rows, currencies[0])),
  ];
  output(format, {
    json: () => rows,
    csv: () => [["name", "net", "rounds"], ...rows.map(({ name, net, rounds }) => [name, net, rounds])],
    lines: (screen) => layOut(screen, blocks),
  });
}
