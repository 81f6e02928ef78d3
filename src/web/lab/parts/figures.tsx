import type { ComponentChildren, VNode } from "preact";

export interface Figure {
  readonly name: string;
  readonly value: string;
  /** Its value in the game that the design started from. */
  readonly was?: string;
  readonly note?: string;
}

/** What a figure was, if it has changed. */
export function Was({ value, was }: Pick<Figure, "value" | "was">): VNode | null {
  return was === undefined || was === value ? null : <small class="was"> was {was}</small>;
}

export function Changed({ value, was }: Pick<Figure, "value" | "was">): VNode {
  return (
    <>
      {value}
      <Was value={value} was={was} />
    </>
  );
}

interface Props {
  readonly figures: readonly Figure[];
  readonly busy?: boolean;
}

function FigureList({ figures, busy, kind }: Props & { kind?: string }): VNode {
  return (
    <dl class={kind} aria-busy={busy}>
      {figures.map(({ name, value, was, note }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b>
            <Was value={value} was={was} />
            {note && <small class="note">{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Tiles(props: Props): VNode {
  return <FigureList {...props} kind="tiles" />;
}

/** The main figures, which on a phone stay in view above the fields that change them. */
export function Readout({ title, figures, busy }: Props & { title?: string }): VNode {
  return (
    <div class="readout">
      {title && <p>{title}</p>}
      <FigureList busy={busy} figures={figures.map((figure) => ({ ...figure, note: undefined }))} />
    </div>
  );
}

interface BarProps {
  /** Of the room that there is. */
  readonly share: number;
  /** A share to compare it with. */
  readonly mark?: number;
  readonly children: ComponentChildren;
}

/** A figure after its bar. */
export function Bar({ share, mark, children }: BarProps): VNode {
  const width = (part: number): string => `${100 * Math.min(1, Math.max(0, part))}%`;
  return (
    <span class="bar">
      <span class="track" aria-hidden="true">
        <span class="fill" style={{ width: width(share) }} />
        {mark !== undefined && <span class="mark" style={{ left: width(mark) }} />}
      </span>
      <span class="figure">{children}</span>
    </span>
  );
}
