import type { VNode } from "preact";
import { type Block, plainCell, type TableBlock } from "../../wording/blocks.js";

function WordsTable({ heading = [], rows }: TableBlock): VNode {
  // A column with no heading holds the terminal's menu numbers.
  const columns = rows[0].map((_, at) => at).filter((at) => heading[at] !== "");
  return (
    <table class="words">
      <thead>
        <tr>
          {columns.map((at) => (
            <th key={at} scope="col">
              {heading[at]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {columns.map((at) => (
              <td key={at}>{plainCell(row[at])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The paragraphs and tables that the terminal would print. */
export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode {
  return (
    <>
      {blocks.map((block) => {
        if (block.type === "table") return <WordsTable key={block} {...block} />;
        return block.type === "paragraph" && block.tone !== "heading" && <p key={block}>{block.text}</p>;
      })}
    </>
  );
}
