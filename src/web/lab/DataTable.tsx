import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly label: string;
  readonly heading: readonly string[];
  /** The first cell of each row names it. */
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** How many columns, from the left, hold words rather than figures. */
  readonly words?: number;
}

export function DataTable({ label, heading, rows, words = 1 }: Props): VNode {
  const classOf = (column: number): string | undefined => (column < words ? "words" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table wider than the screen is scrolled by keyboard too.
    <section class="scroller" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {heading.map((title, column) => (
              <th key={column} scope="col" class={classOf(column)}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row" class="words">
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={column} class={classOf(column + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A figure after its bar, which is `share` of the room. `mark` is a share to compare it with. */
export function Bar({ share, mark, text }: { share: number; mark?: number; text: string }): VNode {
  const width = (part: number): string => `${100 * Math.min(1, part)}%`;
  return (
    <span class="bar">
      <span class="track" aria-hidden="true">
        <span class="fill" style={{ width: width(share) }} />
        {mark !== undefined && <span class="mark" style={{ left: width(mark) }} />}
      </span>
      <span class="figure">{text}</span>
    </span>
  );
}
