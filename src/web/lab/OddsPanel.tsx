import type { VNode } from "preact";
import type { DuelRules } from "../../games/duel/rules.js";
import { duelOdds } from "../../odds/duelOdds.js";
import { percent } from "../../wording/figures.js";
import {
  favourText,
  KEEP_NOTE,
  keepRows,
  ODDS_NOTE,
  type OddsRow,
  scoreText,
} from "../../wording/oddsText.js";
import { Bar, DataTable } from "./DataTable.js";

export function Figures({
  figures,
}: {
  figures: readonly (readonly [name: string, value: string, note: string])[];
}): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b>
            <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TableOddsPanel({ rows }: { rows: readonly OddsRow[] }): VNode {
  const widest = Math.max(0.2, ...rows.map(({ odds }) => odds.houseEdge.valueOf()));
  const warning = favourText(rows);
  return (
    <>
      {warning && <p class="banner">{warning}</p>}
      <DataTable
        label="Exact odds"
        heading={["Bet", "House edge", "Wins", "Exact edge", "Pays", "SD", "Fair"]}
        rows={rows.map((row) => [
          row.label,
          <Bar key="edge" share={Math.max(0, row.odds.houseEdge.valueOf()) / widest} text={row.houseEdge} />,
          row.winChance,
          row.exactEdge,
          row.pays,
          row.deviation,
          row.fairPayout,
        ])}
      />
      <p class="quiet">{ODDS_NOTE}</p>
    </>
  );
}

/** A fraction of more than a line tells a reader nothing. */
function exactly(fraction: string): string {
  return fraction.length > 24 ? "" : `exactly ${fraction}`;
}

export function DuelOddsPanel({ rules }: { rules: DuelRules }): VNode {
  const { win, tie, lose, scores, keep } = duelOdds(rules);
  const likeliest = Math.max(...scores.map(({ chance }) => chance.valueOf()));
  const verdicts = Object.entries({ "You win": win, "A tie": tie, "You lose": lose });
  return (
    <>
      <Figures
        figures={verdicts.map(([name, chance]) => [
          name,
          percent(chance.valueOf()),
          exactly(chance.toFraction()),
        ])}
      />
      <DataTable
        label="The chance of each score"
        heading={["Score", "Your turn ends on it", "One throw"]}
        rows={[...scores]
          .reverse()
          .map(({ score, chance, oneThrow }) => [
            scoreText(score),
            <Bar key="chance" share={chance.valueOf() / likeliest} text={percent(chance.valueOf())} />,
            percent(oneThrow.valueOf()),
          ])}
      />
      {keep && keep.leader.length > 0 && (
        <>
          <h3>Keep or roll again</h3>
          <p class="quiet">{KEEP_NOTE}</p>
          <DataTable
            label="The lowest score to keep"
            heading={["Throws left", ...keep.leader.map((_, less) => String(less + 1))]}
            rows={keepRows(keep).map(({ position, keepFrom }) => [position, ...keepFrom])}
          />
        </>
      )}
    </>
  );
}
