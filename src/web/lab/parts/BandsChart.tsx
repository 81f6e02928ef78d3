import type { VNode } from "preact";
import { formatMoney } from "../../../money/amounts.js";
import type { PurseBand } from "../../../plans/solver/purseBands.js";
import { grouped } from "../../../support/text.js";
import { Plot, pointsOf, ticksUpTo } from "./Plot.js";

export function BandsChart({ bands, currency }: { bands: readonly PurseBand[]; currency: string }): VNode {
  const money = (dollars: number): string => formatMoney(dollars, currency);
  const last = bands[bands.length - 1];
  const ticks = ticksUpTo(Math.max(...bands.flatMap(({ purses }) => purses)));
  const top = ticks[ticks.length - 1];
  const line = (percentile: number): [number, number][] =>
    bands.map(({ round, purses }) => [round / last.round, purses[percentile] / top]);
  const between = (low: number, high: number): string => pointsOf([...line(high), ...line(low).reverse()]);
  const [lowest, low, middle, high, highest] = last.purses.map(money);
  const words =
    `After round ${grouped(last.round)} the middle purse is ${middle}. Half of all games are between ` +
    `${low} and ${high}, and nine in ten between ${lowest} and ${highest}.`;
  return (
    <figure>
      <Plot
        label={`The purse over the rounds. ${words}`}
        up={ticks.map((tick) => [tick / top, money(tick)])}
        across={ticksUpTo(last.round)
          .filter((round) => Number.isInteger(round) && round <= last.round)
          .map((round) => [round / last.round, grouped(round)])}
        acrossTitle="Round"
        upTitle="Purse"
      >
        <polygon class="spread" points={between(0, 4)} />
        <polygon class="spread" points={between(1, 3)} />
        <polyline class="line" points={pointsOf(line(2))} />
      </Plot>
      <figcaption class="quiet">
        The line is the middle purse, the dark band half of all games, and the light band nine in ten. {words}
      </figcaption>
    </figure>
  );
}
