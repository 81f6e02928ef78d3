import type { VNode } from "preact";
import type { DuelRules } from "../../../games/duel/rules.js";
import { capitalised } from "../../../support/text.js";
import { duelFavourText, keepBlocks, multipleBlocks } from "../../../wording/duelOddsText.js";
import { percent } from "../../../wording/figures.js";
import { scoreName } from "../../../wording/hands.js";
import { type Game, oddsOfDuel } from "../draft/Game.js";
import { DataTable } from "../parts/DataTable.js";
import { Bar, Changed, Readout, Tiles } from "../parts/figures.js";
import { Blocks } from "../parts/Notes.js";
import { WorkStatus } from "../work/useTask.js";
import { duelOf, gameFigures, turnFigures, useWholeGame } from "./duelFigures.js";
import type { PanelProps } from "./props.js";

/** The chance of each hand, from the best down. */
function handRows(rules: DuelRules): { name: string; score: string; oneThrow: number; chance: number }[] {
  return oddsOfDuel(rules)
    .scores.toReversed()
    .map(({ score, oneThrow, chance }) => ({
      name: capitalised(scoreName(rules, score)),
      score: String(score ?? "–"),
      oneThrow: oneThrow.valueOf(),
      chance: chance.valueOf(),
    }));
}

function HandChances({ rules, original }: { rules: DuelRules; original?: DuelRules }): VNode {
  const rows = handRows(rules);
  const originals = new Map((original ? handRows(original) : []).map((row) => [row.name, row]));
  const likeliest = Math.max(...rows.map(({ chance }) => chance));
  const unthrown = rows.reduce((rest, { chance }) => rest - chance, 1);
  return (
    <>
      <DataTable
        label="The chance of each hand"
        heading={["Hand", "Score", "One throw", "You end on it"]}
        rows={rows.map((row) => {
          const before = originals.get(row.name);
          return [
            row.name,
            row.score,
            <Changed key="one" value={percent(row.oneThrow)} was={before && percent(before.oneThrow)} />,
            <Bar key="turn" share={likeliest && row.chance / likeliest}>
              <Changed value={percent(row.chance)} was={before && percent(before.chance)} />
            </Bar>,
          ];
        })}
      />
      {unthrown > 1e-9 && (
        <p class="quiet">The other {percent(unthrown)} of turns are over before you throw.</p>
      )}
    </>
  );
}

export function DuelOdds({ rules, original: originalGame }: PanelProps & { rules: DuelRules }): VNode {
  const original = duelOf(originalGame);
  const work = useWholeGame(rules, original);
  const odds = oddsOfDuel(rules);
  const keeping = keepBlocks(odds);
  return (
    <>
      <h3>Your chances in the whole game</h3>
      <Tiles figures={gameFigures(work)} busy={work.status === "working"} />
      <WorkStatus work={work} />
      <p class="quiet">
        Until a purse is empty, with the most allowed staked on every turn. Plan has other ways to stake.
      </p>
      <h3>Your chances in one turn</h3>
      <Tiles figures={turnFigures(rules, original)} />
      <p>{duelFavourText(rules, odds.mean)}</p>
      <Blocks blocks={multipleBlocks(rules)} label="Stakes won and lost" heading={["Result", "Chance"]} />
      <h3>Each hand</h3>
      <HandChances rules={rules} original={original} />
      {keeping.length > 0 && <h3>Keep or roll again</h3>}
      <Blocks blocks={keeping} label="The scores to keep" />
    </>
  );
}

/** A duel's main figures, for where the Odds tab is not beside the form. They are dashes while held back. */
export function DuelReadout({ game, original }: { game?: Game; original?: Game }): VNode {
  const [rules, originalRules] = [game, original].map(duelOf);
  const work = useWholeGame(rules, originalRules);
  const [win, , , edge] = turnFigures(rules, originalRules);
  const figures = [...gameFigures(work), win, edge];
  return <Readout figures={figures} busy={work.status === "working"} />;
}
