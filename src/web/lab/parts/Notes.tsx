import type { VNode } from "preact";
import type { Block, Cell, Words } from "../../../wording/blocks.js";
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

/** A word joiner after each dash stops a line from breaking inside 4-5-6. */
function withWholeRolls(text: string): string {
  return text.replace(/(?<=\d-)(?=\d)/g, "\u2060");
}

function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return "text" in cell ? cell.text : "";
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
        const rows = block.rows.map((row) => row.map((cell) => withWholeRolls(textOf(cell))));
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
