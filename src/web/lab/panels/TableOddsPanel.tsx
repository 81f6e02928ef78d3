import type { VNode } from "preact";
import type { TableRules } from "../../../games/table/rules.js";
import { favourText, ODDS_NOTE, type OddsRow, oddsRemarks } from "../../../wording/odds.js";
import { oddsByKey } from "../draft/CheckedDraft.js";
import { Bar, Changed, DataTable, Notes } from "../parts/figures.js";
import type { PanelProps } from "./props.js";

/** A bar of this edge fills its room, unless there is a larger one. */
const LARGE_EDGE = 0.2;

export function TableOddsPanel({ game, original }: PanelProps<TableRules>): VNode {
  const [odds, originalOdds] = [game, original].map(oddsByKey);
  const rows = [...odds.values()];
  const widest = Math.max(LARGE_EDGE, ...rows.map((row) => row.odds.houseEdge.valueOf()));
  const warning = favourText(rows);
  const cellsOf = ([key, row]: [string, OddsRow]): (VNode | string)[] => {
    const figure = (name: Exclude<keyof OddsRow, "bet" | "odds" | "spots" | "tunable">): VNode => (
      <Changed value={row[name]} was={originalOdds.get(key)?.[name]} />
    );
    return [
      row.label,
      figure("pays"),
      <Bar key="edge" share={row.odds.houseEdge.valueOf() / widest}>
        {figure("houseEdge")}
      </Bar>,
      row.exactEdge,
      ...(["winChance", "deviation", "fairPayout"] as const).map(figure),
    ];
  };
  return (
    <>
      {warning && <p class="warning">{warning}</p>}
      <DataTable
        label="Exact odds"
        words={2}
        heading={["Bet", "Pays", "House edge", "Exact edge", "Wins", "SD", "Fair"]}
        rows={[...odds].map(cellsOf)}
      />
      <Notes
        notes={[
          ...oddsRemarks(game.rules, rows).map((text) => ({ text })),
          { text: ODDS_NOTE, tone: "quiet" },
        ]}
      />
    </>
  );
}
