import type { ComponentChildren, Ref, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly heading: readonly string[];
  /** The first cell of each row names it. */
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** How many columns, from the left, hold words rather than figures. */
  readonly words?: number;
}

/** A table too wide for its frame is set tighter. If need be it is then stacked: each row a block of labelled figures. */
const SQUEEZES = ["tight", "stacked"];

/** A ref for a table's frame, which keeps the table inside it. */
export function useFitting(): Ref<HTMLDivElement> {
  const frame = useRef<HTMLDivElement>(null);
  const fit = (): void => {
    const element = frame.current as HTMLElement;
    element.classList.remove(...SQUEEZES);
    for (const squeeze of SQUEEZES)
      element.classList.toggle(squeeze, element.scrollWidth > element.clientWidth);
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return frame;
}

export function DataTable({ label, heading, rows, words = 1 }: Props): VNode {
  const classOf = (column: number): string | undefined => (column < words ? "wordy" : undefined);
  return (
    <div class="data" ref={useFitting()}>
      <table aria-label={label}>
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
              <th scope="row" class="wordy">
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={column} class={classOf(column + 1)} data-title={heading[column + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
