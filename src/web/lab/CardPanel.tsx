import type { VNode } from "preact";
import type { DuelRules } from "../../games/duel/rules.js";
import type { RuleSet } from "../../games/RuleSet.js";
import { netOnStake } from "../../games/table/payouts.js";
import { type Bet, capOn, type TableRules } from "../../games/table/rules.js";
import { payoutsOf } from "../../games/table/spots.js";
import { toCents, toDollars } from "../../money/cents.js";
import { formatMoney } from "../../money/formatMoney.js";
import { duelOdds } from "../../odds/duelOdds.js";
import { duelRulesText, scoringRows } from "../../wording/duel.js";
import { percent } from "../../wording/figures.js";
import type { OddsRow } from "../../wording/oddsText.js";
import { paysAndCapText, tableRulesText, winsWhen } from "../../wording/table.js";
import { DiceRow } from "../parts/Dice.js";
import { chipsFor } from "../table/chips.js";
import { DataTable } from "./DataTable.js";

const STAKES_SHOWN = 4;

/** A card with more bets than this is shrunk to stay on one page. */
const ROWS_ON_A_PAGE = 17;

function winsText(rules: TableRules, bet: Bet, stake: number): string {
  if (stake > capOn(rules, bet)) return "–";
  const wins = payoutsOf(bet)
    .filter((payout) => payout !== "lose")
    .map((payout) => toDollars(netOnStake(payout, toCents(stake))));
  return [...new Set(wins)].map((win) => formatMoney(win, rules.currency)).join("\n");
}

function TableCard({ rules, rows }: { rules: TableRules; rows: readonly OddsRow[] }): VNode {
  const stakes = chipsFor(rules, STAKES_SHOWN);
  return (
    <>
      <p>{tableRulesText(rules)}</p>
      <DataTable
        label="What each stake wins"
        heading={[
          "Bet",
          "Pays",
          ...stakes.map((stake) => `${formatMoney(stake, rules.currency)} wins`),
          "Chance",
          "Edge",
        ]}
        rows={rows.map(({ bet, label, winChance, houseEdge }) => [
          <span key="bet">
            {label}
            {winsWhen(bet) !== label.toLowerCase() && <small>{winsWhen(bet)}</small>}
          </span>,
          paysAndCapText(rules, bet).replace(", up to", "\nstake up to"),
          ...stakes.map((stake) => winsText(rules, bet, stake)),
          winChance,
          houseEdge,
        ])}
      />
    </>
  );
}

function DuelCard({ rules }: { rules: DuelRules }): VNode {
  const { win, tie, lose } = duelOdds(rules);
  const [wins, ties, loses] = [win, tie, lose].map((chance) => percent(chance.valueOf()));
  return (
    <>
      <p>{duelRulesText(rules)}</p>
      <DataTable label="Points" words={2} heading={["Throw", "Points"]} rows={scoringRows(rules)} />
      <p>
        You win {wins} of turns, tie {ties} and lose {loses}.
      </p>
    </>
  );
}

export function CardPanel({ rules, rows }: { rules: RuleSet; rows: readonly OddsRow[] }): VNode {
  return (
    <>
      <div class="actions">
        <button type="button" class="primary" onClick={() => print()}>
          Print the card
        </button>
      </div>
      <article class="table-card" style={{ "--shrink": Math.min(1, ROWS_ON_A_PAGE / rows.length) }}>
        <DiceRow faces={[4, 5, 6]} />
        <h3>{rules.name}</h3>
        {rules.kind === "table" ? <TableCard rules={rules} rows={rows} /> : <DuelCard rules={rules} />}
      </article>
    </>
  );
}
