import type Fraction from "fraction.js";
import { labelOf } from "../../games/table/spots.js";
import { parseShare, plainData } from "../../odds/fractions.js";
import {
  equalTopPayouts,
  findBet,
  payerText,
  type Tunable,
  type TunedPayout,
  topPayout,
  tryTuning,
  tunePayout,
  usualPayout,
} from "../../odds/tune.js";
import { TridiceError } from "../../support/errors.js";
import { capitalised } from "../../support/text.js";
import { type Block, GAP, paragraph, table } from "../../wording/blocks.js";
import { decimal, percent } from "../../wording/figures.js";
import { paysText } from "../../wording/table.js";
import { loadGame } from "../loadGame.js";
import { type Format, output } from "../output.js";
import { layOut } from "../screen/layOut.js";

function tuningBlocks(tunable: Tunable, edge: Fraction, { exact, options }: TunedPayout): Block[] {
  const { bet } = tunable;
  const short = decimal(exact.valueOf(), 3);
  const odds = exact.mul(1000).d === 1n ? `${short} to 1` : `${exact.toFraction()} to 1 (about ${short})`;
  const rows = options.map(({ pays, houseEdge }) => [
    `${pays} to 1`,
    percent(houseEdge.valueOf()),
    houseEdge.toFraction(),
  ]);
  const payer = payerText(tunable);
  return [
    paragraph(`${labelOf(bet)} now pays ${paysText(bet)}.`, "heading"),
    paragraph(`Its house edge is ${percent(edge.valueOf())} when ${payer} ${odds}.`),
    GAP,
    table("rrr", rows, [bet.when === "face" ? capitalised(payer) : "Payout", "House edge", "Exactly"]),
  ];
}

export async function tuneCommand(
  game: string,
  flags: Format & { readonly bet: string; readonly edge: string },
): Promise<void> {
  const rules = await loadGame(game);
  if (rules.kind === "duel") {
    const why = "its hands pay whole multiples of the stake. `odds` shows which side it favours";
    throw new TridiceError("bad-option", `A duel has no payouts to tune: ${why}.`);
  }
  const edge = parseShare(flags.edge);
  const bet = findBet(rules, flags.bet);
  const [usual, equal] = [usualPayout(bet), equalTopPayouts(bet)];
  const [alone, together] = [tryTuning(topPayout(bet), edge), equal && tryTuning(equal, edge)];
  const [tunable, shown] = alone && !together ? [topPayout(bet), alone] : [usual, tunePayout(usual, edge)];
  const { exact, options = [] } = alone ?? {};
  output(flags, {
    lines: (screen) => layOut(screen, tuningBlocks(tunable, edge, shown)),
    json: () => plainData({ exact, options, ...(together && { together }) }),
    csv: () => [["pays", "houseEdge"], ...options.map(({ pays, houseEdge }) => [pays, houseEdge.valueOf()])],
  });
}
