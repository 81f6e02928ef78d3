import type Fraction from "fraction.js";
import { labelOf } from "../../games/table/spots.js";
import { parseShare, plainData } from "../../odds/fractions.js";
import {
  equalTopPayouts,
  payerText,
  spotsDiffer,
  spotToTune,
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
import { decimal, percent, shortFraction } from "../../wording/figures.js";
import { loadedDiceBlocks } from "../../wording/loadedDice.js";
import { spotGroupsOf } from "../../wording/odds.js";
import { paysText } from "../../wording/table.js";
import { type GameFlags, loadGame } from "../loadGame.js";
import { type Format, output } from "../output.js";
import { layOut } from "../screen/layOut.js";

/** Each whole-number payout with its edge. Where loaded dice make the spots differ, each group has a row. */
function optionsTable(tunable: Tunable, { options }: TunedPayout): Block {
  const { rules, spot } = tunable;
  const groups = spotGroupsOf(rules, spot.bet);
  const rows = options.flatMap(({ pays, houseEdge, bySpot }) =>
    groups.map(({ label, spots }) => {
      const edge = bySpot?.[spots[0].name] ?? houseEdge;
      return [`${pays} to 1`, ...(bySpot ? [label] : []), percent(edge.valueOf()), shortFraction(edge) ?? ""];
    }),
  );
  const payout = spot.faces.length === 1 ? capitalised(payerText(tunable)) : "Payout";
  return groups.length > 1
    ? table("rlrr", rows, [payout, "Spot", "House edge", "Exactly"])
    : table("rrr", rows, [payout, "House edge", "Exactly"]);
}

function tuningBlocks(tunable: Tunable, edge: Fraction, tuned: TunedPayout): Block[] {
  const { rules, spot } = tunable;
  const { exact } = tuned;
  const short = decimal(exact.valueOf(), 3);
  const odds = exact.mul(1000).d === 1n ? `${short} to 1` : `${exact.toFraction()} to 1 (about ${short})`;
  const whose = spotsDiffer(tunable) ? `On ${spot.label}, its` : "Its";
  return [
    paragraph(`${labelOf(spot.bet)} now pays ${paysText(spot.bet)}.`, "heading"),
    ...loadedDiceBlocks(rules),
    paragraph(`${whose} house edge is ${percent(edge.valueOf())} when ${payerText(tunable)} ${odds}.`),
    GAP,
    optionsTable(tunable, tuned),
  ];
}

export async function tuneCommand(
  game: string,
  flags: Format & GameFlags & { readonly bet: string; readonly edge: string },
): Promise<void> {
  const rules = await loadGame(game, flags);
  if (rules.kind === "duel") {
    const why = "its hands pay whole multiples of the stake. `odds` shows which side it favours";
    throw new TridiceError("bad-option", `A duel has no payouts to tune: ${why}.`);
  }
  const edge = parseShare(flags.edge);
  const spot = spotToTune(rules, flags.bet, edge);
  const [top, equal] = [topPayout(rules, spot), equalTopPayouts(rules, spot)];
  const [alone, together] = [tryTuning(top, edge), equal && tryTuning(equal, edge)];
  const tunable = alone && !together ? top : usualPayout(rules, spot);
  const shown = tunePayout(tunable, edge);
  const { exact, options = [] } = alone ?? {};
  output(flags, {
    lines: (screen) => layOut(screen, tuningBlocks(tunable, edge, shown)),
    json: () =>
      plainData({
        ...(spotsDiffer(top) && { spot: spot.name }),
        exact,
        options,
        ...(together && { together }),
      }),
    csv: () => [["pays", "houseEdge"], ...options.map(({ pays, houseEdge }) => [pays, houseEdge.valueOf()])],
  });
}
