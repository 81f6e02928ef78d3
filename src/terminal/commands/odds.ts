import type { DuelRules } from "../../games/duel/rules.js";
import type { RuleSet } from "../../games/RuleSet.js";
import type { TableRules } from "../../games/table/rules.js";
import { findSpot } from "../../games/table/spots.js";
import { duelOdds, scoresByRoll } from "../../odds/duelOdds.js";
import { plainData } from "../../odds/fractions.js";
import { netsByRoll, tableOdds } from "../../odds/tableOdds.js";
import { table } from "../../wording/blocks.js";
import { decimal } from "../../wording/figures.js";
import { scoreName } from "../../wording/hands.js";
import { oddsBlocks } from "../../wording/odds.js";
import { rollText } from "../../wording/rolls.js";
import { loadGame } from "../loadGame.js";
import { type Format, output, type Report } from "../output.js";
import { layOut } from "../screen/layOut.js";

const FACE_COLUMNS: readonly string[] = ["first", "second", "third"];

function oddsReport(rules: RuleSet): Report {
  const lines: Report["lines"] = (screen) => layOut(screen, oddsBlocks(rules));
  if (rules.kind === "duel") {
    return {
      lines,
      json: () => plainData(duelOdds(rules)),
      csv: () => [
        ["score", "oneThrow", "chance"],
        ...duelOdds(rules).scores.map(({ score, oneThrow, chance }) => [
          score,
          oneThrow.valueOf(),
          chance.valueOf(),
        ]),
      ],
    };
  }
  const keys = ["winChance", "houseEdge", "variance", "fairPayout"] as const;
  return {
    lines,
    json: () => ({ bets: plainData(tableOdds(rules)) }),
    csv: () => [
      ["bet", ...keys],
      ...tableOdds(rules).map((spot) => [spot.bet, ...keys.map((key) => spot[key]?.valueOf())]),
    ],
  };
}

function scoresReport(rules: DuelRules): Report {
  const rolls = scoresByRoll(rules);
  const row = ({ dice, score }: (typeof rolls)[number]): string[] => [
    String(dice),
    String(score ?? ""),
    scoreName(rules, score),
  ];
  return {
    json: () => ({ rolls: plainData(rolls) }),
    csv: () => [[...FACE_COLUMNS, "score"], ...rolls.map(({ dice, score }) => [...dice.faces, score])],
    lines: (screen) => layOut(screen, [table("rrl", rolls.map(row), ["Roll", "Score", "Hand"])]),
  };
}

function netsReport(rules: TableRules): Report {
  const rolls = netsByRoll(rules);
  const row = ({ dice, nets }: (typeof rolls)[number]): string[] => [
    rollText(dice.faces, rules.faces),
    Object.entries(nets)
      .filter(([, net]) => net.gte(0))
      .map(
        ([spot, net]) => `${rules.faces ? findSpot(rules, spot).label : spot} +${decimal(net.valueOf(), 4)}`,
      )
      .join(", "),
  ];
  return {
    json: () => ({ rolls: plainData(rolls) }),
    csv: () => [
      [...FACE_COLUMNS, ...Object.keys(rolls[0].nets)],
      ...rolls.map(({ dice, nets }) => [...dice.faces, ...Object.values(nets).map((net) => net.valueOf())]),
    ],
    lines: (screen) =>
      layOut(screen, [table("ll", rolls.map(row), ["Roll", "Net per unit staked. All other spots lose."])]),
  };
}

export async function oddsCommand(
  game: string,
  flags: Format & { readonly byRoll?: boolean },
): Promise<void> {
  const rules = await loadGame(game);
  if (!flags.byRoll) output(flags, oddsReport(rules));
  else output(flags, rules.kind === "duel" ? scoresReport(rules) : netsReport(rules));
}
