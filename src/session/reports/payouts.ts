import type { SeatResult } from "../../games/Game.js";
import { findSpot } from "../../games/table/spots.js";
import type { Table } from "../../games/table/Table.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { type Block, type Cell, toneOfNet } from "../../wording/blocks.js";
import type { Round } from "../Progress.js";
import { houseNetOf } from "./roundData.js";

/** What the dealer has to do for one player after a throw. */
export interface Payment extends SeatResult {
  readonly action: "Pay" | "Collect" | "Even";
  /** Never negative. */
  readonly amount: number;
}

const ACTIONS: readonly Payment["action"][] = ["Pay", "Collect", "Even"];

/** With more players than this, their bets are left out so that the list still fits a screen. */
const MOST_WITH_BETS = 14;

/** Those who staked: first the ones to pay, then the ones to collect from, each in the order of their seats. */
export function paymentsOf({ results }: Round): Payment[] {
  return results
    .filter(({ stake }) => stake > 0)
    .map((result): Payment => {
      const action = result.net === 0 ? "Even" : ACTIONS[Number(result.net < 0)];
      return { ...result, action, amount: Math.abs(result.net) };
    })
    .sort((one, other) => ACTIONS.indexOf(one.action) - ACTIONS.indexOf(other.action));
}

/** "The house wins $3." */
export function houseText(round: Round, currency: string): string {
  const net = houseNetOf(round);
  return net === 0
    ? "The house is even."
    : `The house ${net > 0 ? "wins" : "loses"} ${formatMoney(Math.abs(net), currency)}.`;
}

export function paymentsBlock(table: Table, round: Round): Block {
  const { rules } = table;
  const payments = paymentsOf(round);
  const columns = payments.length > MOST_WITH_BETS ? 4 : 5;
  const rows = payments.map(({ action, seat, amount, net, purse, bets }): Cell[] =>
    [
      { text: action, tone: toneOfNet(net) },
      table.labelOf(seat),
      { text: formatMoney(amount, rules.currency), tone: toneOfNet(net) },
      formatMoney(purse, rules.currency),
      bets
        .map((bet) => `${findSpot(rules, bet.spot).label} ${formatNet(bet.net, rules.currency)}`)
        .join(", "),
    ].slice(0, columns),
  );
  const heading = ["", "Player", "Amount", "Purse", "Bets"].slice(0, columns);
  return { type: "table", align: "llrrl".slice(0, columns), heading, rows, compact: true };
}
