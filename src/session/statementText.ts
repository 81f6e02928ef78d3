/** A statement in words and tables, for a terminal, a page or a spreadsheet. */
import { UNNAMED_PLAYER } from "../games/names.js";
import { formatMoney, formatNet } from "../money/amounts.js";
import { counted, grouped, printable } from "../support/text.js";
import { type Block, GAP, paragraph, table } from "../wording/blocks.js";
import type { CsvCell } from "../wording/csv.js";
import { netCell } from "./standings.js";
import type { Statement, StatementPayment } from "./statement.js";

const CSV_COLUMNS = ["name", "brought", "taken", "holds", "net", "rounds"] as const;

/** "Bob pays Ann $10", or "The house pays Ann $5". */
export function paymentText({ from, to, amount }: StatementPayment, currency: string): string {
  const payer = from === UNNAMED_PLAYER ? "You pay" : `${printable(from ?? "The house")} pays`;
  const payee = to === UNNAMED_PLAYER ? "you" : printable(to ?? "the house");
  return `${payer} ${payee} ${formatMoney(amount, currency)}`;
}

function peopleBlock({ people }: Statement, currency: string): Block {
  const rows = people.map(({ name, brought, taken, holds, net, rounds }) => [
    printable(name),
    ...[brought, taken, holds].map((amount) => formatMoney(amount, currency)),
    netCell(net, currency),
    grouped(rounds),
  ]);
  return table("lrrrrr", rows, ["Player", "Brought", "Taken", "Holds", "Net", "Rounds"]);
}

/** What was staked and what the house made: a sentence for one table, and a row each for several. */
function houseBlocks({ tables, house }: Statement, currency: string): Block[] {
  const houseText = `The house's net is ${formatNet(house, currency)}.`;
  if (tables.length === 1) {
    const [{ staked, rounds }] = tables;
    const stakes =
      rounds === 0
        ? "No rounds have been played."
        : `${formatMoney(staked, currency)} was staked in ${counted(rounds, "round")}.`;
    return [paragraph(house === 0 ? stakes : `${stakes} ${houseText}`)];
  }
  const rows = tables.map((each) => [
    printable(each.name),
    grouped(each.rounds),
    formatMoney(each.staked, currency),
    netCell(each.house, currency),
  ]);
  return [GAP, table("lrrr", rows, ["Table", "Rounds", "Staked", "House"]), paragraph(houseText)];
}

function paymentBlocks({ payments }: Statement, currency: string): Block[] {
  if (payments.length === 0) return [paragraph("Nobody owes anything.")];
  const rows = payments.map((payment) => [paymentText(payment, currency)]);
  return [paragraph("To square up:", "heading"), table("l", rows)];
}

export function statementBlocks(statement: Statement, currency: string): Block[] {
  return [
    peopleBlock(statement, currency),
    ...houseBlocks(statement, currency),
    GAP,
    ...paymentBlocks(statement, currency),
  ];
}

/** A heading, and a row for each person. */
export function statementRows({ people }: Statement): CsvCell[][] {
  return [[...CSV_COLUMNS], ...people.map((person) => CSV_COLUMNS.map((column) => person[column]))];
}
