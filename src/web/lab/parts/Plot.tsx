import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** The chart in words. */
  readonly label: string;
  /** Marks on each axis: a place from 0 to 1, and its text. */
  readonly across: readonly (readonly [number, string])[];
  readonly up: readonly (readonly [number, string])[];
  readonly acrossTitle: string;
  readonly upTitle: string;
  readonly children: ComponentChildren;
}

/** Round values from 0 to at least `most`, about four steps apart. */
export function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  const step = power * ([1, 2, 5].find((size) => size * power >= most / 5) ?? 10);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, at) =>
    Number((at * step).toPrecision(12)),
  );
}

/** Places from 0 to 1, left to right and bottom to top, as a shape's `points`. */
export function pointsOf(places: readonly (readonly [number, number])[]): string {
  return places.map(([across, up]) => `${100 * across},${100 - 100 * up}`).join(" ");
}

/** Axes around shapes that stretch to fit. The text is HTML, so it keeps its size on any screen. */
export function Plot({ label, across, up, acrossTitle, upTitle, children }: Props): VNode {
  const widest = Math.max(...up.map(([, text]) => text.length));
  const lastAcross = across.at(-1)?.[1].length ?? 0;
  return (
    <div class="plot" role="img" aria-label={label}>
      <span class="up-title">{upTitle}</span>
      <div class="plot-area" style={{ marginLeft: `${widest + 1}ch`, marginRight: `${lastAcross / 2}ch` }}>
        {up.map(([place, text]) => (
          <span class="up" key={text} style={{ bottom: `${100 * place}%` }}>
            <span>{text}</span>
          </span>
        ))}
        {across.map(([place, text]) => (
          <span class="across" key={text} style={{ left: `${100 * place}%` }}>
            {text}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {children}
        </svg>
      </div>
      <span class="across-title">{acrossTitle}</span>
    </div>
  );
}
