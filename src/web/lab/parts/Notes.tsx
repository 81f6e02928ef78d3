import type { VNode } from "preact";
import { type Block, plainCell, type Words } from "../../../wording/blocks.js";
import { WholeThrows } from "../../parts/WholeThrows.js";
import { DataTable } from "./DataTable.js";

export function Notes({ notes }: { notes: readonly Words[] }): VNode {
  return (
    <>
      {notes.map(({ text, tone }) => (
        <p key={text} class={tone === "warning" ? "caution" : tone}>
          {text}
        </p>
      ))}
    </>
  );
}

/** The paragraphs and tables of text that the terminal shows too. `heading` is for a table that has none. */
export function Blocks({
  blocks,
  label,
  heading = [],
}: {
  blocks: readonly Block[];
  label: string;
  heading?: readonly string[];
}): VNode {
  return (
    <>
      {blocks.map((block, index) => {
        if (block.type === "paragraph") return <Notes key={index} notes={[block]} />;
        if (block.type !== "table") return null;
        const rows = block.rows.map((row) => row.map((cell) => <WholeThrows text={plainCell(cell)} />));
        return (
          <DataTable
            key={index}
            label={label}
            heading={block.heading ?? heading}
            rows={rows}
            words={block.align.lastIndexOf("l") + 1}
          />
        );
      })}
    </>
  );
}
