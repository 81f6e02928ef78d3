import type { VNode } from "preact";
import { counted, grouped } from "../../../support/text.js";
import { decimal, percent } from "../../../wording/figures.js";
import { Plot, pointsOf, ticksUpTo } from "./Plot.js";

interface Props {
  readonly name: string;
  readonly exact: number;
  /** After ever more throws: the share of them on which it happened. */
  readonly shares: readonly { readonly throws: number; readonly share: number }[];
}

/** Marks on the scale keep this share of its length apart, so that their numbers never touch. */
const LEAST_GAP = 0.24;

/** Some powers of ten, and always the end. */
function marksUpTo(last: number, placeOf: (throws: number) => number): number[] {
  const marks: number[] = [];
  for (let power = 1; power < last; power *= 10) {
    const isClear =
      marks.length === 0 || placeOf(power) - placeOf(marks[marks.length - 1]) >= LEAST_GAP * 0.8;
    if (isClear && 1 - placeOf(power) >= LEAST_GAP) marks.push(power);
  }
  return [...marks, last];
}

/** A share closing in on its exact chance, on a logarithmic scale of throws. */
export function ShareChart({ name, exact, shares }: Props): VNode {
  const last = shares[shares.length - 1];
  const ticks = ticksUpTo(Math.min(1, Math.max(0.01, 1.5 * exact, ...shares.map(({ share }) => share))));
  const top = ticks[ticks.length - 1];
  const end = Math.max(2, last.throws);
  const placeOf = (throws: number): number => Math.log(throws) / Math.log(end);
  const words = `After ${counted(last.throws, "throw")}: ${percent(last.share)}, against an exact ${percent(exact)}.`;
  return (
    <figure>
      <Plot
        label={`${name}, as a share of the throws so far. ${words}`}
        up={ticks.map((tick) => [tick / top, `${decimal(100 * tick, 1)}%`])}
        upTitle={`${name}: share of the throws so far`}
        across={marksUpTo(end, placeOf).map((throws) => [placeOf(throws), grouped(throws)])}
        acrossTitle="Throws, on a logarithmic scale"
      >
        <polyline class="target" points={pointsOf([0, 1].map((place) => [place, exact / top]))} />
        <polyline
          class="line"
          points={pointsOf(shares.map(({ throws, share }) => [placeOf(throws), share / top]))}
        />
      </Plot>
      <figcaption class="quiet">
        {words} The dashed line, and the mark on each bar below, is the exact chance.
      </figcaption>
    </figure>
  );
}
