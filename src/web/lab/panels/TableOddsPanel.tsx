import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { TableRules } from "../../../games/table/rules.js";
import { loadedDiceBlocks } from "../../../wording/loadedDice.js";
import { favourText, ODDS_NOTE, oddsRemarks, workingBlocks } from "../../../wording/odds.js";
import { Blocks } from "../../parts/Blocks.js";
import { SelectField } from "../../parts/fields.js";
import type { CheckedDraft, ComparedOdds } from "../draft/CheckedDraft.js";
import { oddsByKey, spotsById } from "../draft/CheckedDraft.js";
import { Bar, Changed, DataTable, dataTable, Notes } from "../parts/figures.js";
import type { PanelProps } from "./PanelProps.js";

/** A bar of this edge fills its room, unless there is a larger one. */
const LARGE_EDGE = 0.2;

type FigureKey = "pays" | "houseEdge" | "winChance" | "deviation" | "fairPayout";

/** How one spot's mean and variance are worked out, line by line. */
function Working({ game }: { game: CheckedDraft<TableRules> }): VNode {
  const picked = useSignal("");
  const spots = spotsById(game);
  const spot = spots.get(picked.value);
  return (
    <>
      <h3>The working</h3>
      <SelectField
        label="Show the working for"
        value={spot ? picked.value : ""}
        options={[["", "Choose a bet…"], ...[...spots].map(([id, { label }]) => [id, label] as const)]}
        onChange={(id) => {
          picked.value = id;
        }}
      />
      {spot && (
        <Blocks
          blocks={workingBlocks(game.rules, spot.name)}
          table={dataTable(`The working for ${spot.label}`)}
        />
      )}
    </>
  );
}

export function TableOddsPanel({ game, original }: PanelProps<TableRules>): VNode {
  const compared = [...oddsByKey(game, original).values()].flat();
  const rows = compared.map(({ now }) => now);
  const widest = Math.max(LARGE_EDGE, ...rows.map((row) => row.odds.houseEdge.valueOf()));
  const warning = favourText(rows);
  const cellsOf = ({ now, was }: ComparedOdds): (VNode | string)[] => {
    const figure = (name: FigureKey): VNode => <Changed value={now[name]} was={was?.[name]} />;
    return [
      now.label,
      figure("pays"),
      <Bar key="edge" share={now.odds.houseEdge.valueOf() / widest}>
        {figure("houseEdge")}
      </Bar>,
      now.exactEdge || "–",
      ...(["winChance", "deviation", "fairPayout"] as const).map(figure),
    ];
  };
  return (
    <>
      <Blocks blocks={loadedDiceBlocks(game.rules)} />
      {warning && <p class="warning">{warning}</p>}
      <DataTable
        label="Exact odds"
        words={2}
        heading={["Bet", "Pays", "House edge", "Exact edge", "Wins", "SD", "Fair"]}
        rows={compared.map(cellsOf)}
      />
      <Notes
        notes={[
          ...oddsRemarks(game.rules, rows).map((text) => ({ text })),
          { text: ODDS_NOTE, tone: "quiet" },
        ]}
      />
      <Working game={game} />
    </>
  );
}
