import type { RuleSet } from "../../games/RuleSet.js";
import { duelOdds } from "../../odds/duelOdds.js";
import { netsByRoll, scoresByRoll } from "../../odds/oddsByRoll.js";
import { tableOdds } from "../../odds/tableOdds.js";
import { decimal } from "../../wording/figures.js";
import { oddsBlocks } from "../../wording/oddsBlocks.js";
import { scoreText } from "../../wording/oddsText.js";
import { loadGame } from "../loadGame.js";
import { type Format, output, type Report } from "../reports/output.js";
import { columns } from "../screen/columns.js";
import { layOut } from "../screen/layOut.js";

const FACE_COLUMNS: readonly string[] = ["first", "second", "third"];

function oddsReport(rules: RuleSet): Report {
  const lines: Report["lines"] = (screen) => layOut(screen, oddsBlocks(rules));
  if (rules.kind === "duel") {
    const { scores, keep, ...verdicts } = duelOdds(rules);
    return {
      lines,
      json: () => ({
        ...verdicts,
        scores: scores.map((row) => ({ ...row, score: row.score ?? null })),
        keep: keep && {
          ...keep,
          follower: keep.follower.map((row) => ({ ...row, toBeat: row.toBeat ?? null })),
        },
      }),
      csv: () => [
        ["score", "oneThrow", "chance"],
        ...scores.map(({ score, oneThrow, chance }) => [score, oneThrow.valueOf(), chance.valueOf()]),
      ],
    };
  }
  const keys = ["winChance", "houseEdge", "variance", "fairPayout"] as const;
  return {
    lines,
    json: () => ({
      bets: tableOdds(rules).map((spot) => ({ ...spot, fairPayout: spot.fairPayout ?? null })),
    }),
    csv: () => [
      ["bet", ...keys],
      ...tableOdds(rules).map((spot) => [spot.bet, ...keys.map((key) => spot[key]?.valueOf())]),
    ],
  };
}

function byRollReport(rules: RuleSet): Report {
  if (rules.kind === "duel") {
    const rolls = scoresByRoll(rules);
    return {
      json: () => ({ rolls: rolls.map(({ dice, score }) => ({ dice: dice.faces, score: score ?? null })) }),
      csv: () => [[...FACE_COLUMNS, "score"], ...rolls.map(({ dice, score }) => [...dice.faces, score])],
      lines: (screen) =>
        columns(
          screen,
          "rr",
          rolls.map(({ dice, score }) => [dice.toString(), scoreText(score)]),
          ["Roll", "Score"],
        ),
    };
  }
  const rolls = netsByRoll(rules);
  const paying = ({ nets }: (typeof rolls)[number]): string =>
    Object.entries(nets)
      .filter(([, net]) => net.gte(0))
      .map(([spot, net]) => `${spot} +${decimal(net.valueOf(), 4)}`)
      .join(", ");
  return {
    json: () => ({ rolls: rolls.map(({ dice, nets }) => ({ dice: dice.faces, nets })) }),
    csv: () => [
      [...FACE_COLUMNS, ...Object.keys(rolls[0].nets)],
      ...rolls.map(({ dice, nets }) => [...dice.faces, ...Object.values(nets).map((net) => net.valueOf())]),
    ],
    lines: (screen) =>
      columns(
        screen,
        "rl",
        rolls.map((roll) => [roll.dice.toString(), paying(roll)]),
        ["Roll", "Net per unit staked. All other spots lose."],
      ),
  };
}

export async function odds(game: string, flags: Format & { readonly byRoll?: boolean }): Promise<void> {
  const rules = await loadGame(game);
  output(flags, flags.byRoll ? byRollReport(rules) : oddsReport(rules));
}
