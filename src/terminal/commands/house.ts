import { formatMoney } from "../../money/formatMoney.js";
import { house as houseOutlook } from "../../plans/house/house.js";
import { readNight, type TypedNight } from "../../plans/house/readNight.js";
import { counted, listOf } from "../../support/phrases.js";
import { cappedStakeText, houseRows } from "../../wording/plans.js";
import { wagerText } from "../../wording/table.js";
import { loadGame } from "../loadGame.js";
import { type Format, output } from "../reports/output.js";
import { columns } from "../screen/columns.js";

export async function house(game: string, flags: TypedNight & Format): Promise<void> {
  const night = readNight(await loadGame(game), flags);
  const outlook = houseOutlook(night);
  const { rules, rounds, bets, guests = 0, stake = 0, safety } = night;
  const played = bets
    ? listOf(
        bets.map((bet) => wagerText(rules, bet)),
        "and",
      )
    : `${counted(guests, "guest")} staking ${formatMoney(stake, rules.currency)} at random`;
  const capped = cappedStakeText(night);
  output(flags, {
    json: () => outlook,
    csv: () => [Object.keys(outlook), Object.values(outlook)],
    lines: (screen) => [
      ...screen.paragraph(`${rules.name}: ${counted(rounds, "throw")}, with ${played}.`, "bold"),
      ...(capped ? screen.paragraph(capped, "yellow") : []),
      "",
      ...columns(screen, "lrl", houseRows(outlook, safety, rules.currency)),
    ],
  });
}
