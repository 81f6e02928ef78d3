import type { VNode } from "preact";
import { FACES, type NamedFace } from "../../../dice/faces.js";
import { DieFace } from "../../parts/Dice.js";
import { CheckField } from "../../parts/fields.js";
import type { TableDraft } from "../draft/Draft.js";
import { otherNames } from "../draft/fileOf.js";
import { LABELS } from "../draft/labels.js";
import { type Binding, itemsOf, partOf, ticked } from "../parts/Binding.js";
import { BareField, FaultNote } from "../parts/fields.js";
import { FoldedSection } from "./rows.js";

const KEYS = ["name", "symbol", "also"] as const;

/** The faces as far as they are typed, for drawing and naming them meanwhile. */
export function namedFacesOf({ namedFaces, faces }: TableDraft): NamedFace[] | undefined {
  if (!namedFaces) return undefined;
  return faces.map(({ name, symbol, also }, index) => ({
    name: name.trim() || String(index + 1),
    symbol: symbol.trim() || undefined,
    also: otherNames(also),
  }));
}

export function Faces({ table }: { table: Binding<TableDraft> }): VNode {
  const faces = partOf(table, "faces");
  const { namedFaces } = table.value;
  const summary = namedFaces ? faces.value.map(({ name }) => name || "…").join(", ") : `1 to ${FACES.length}`;
  return (
    <FoldedSection title={LABELS.faces} summary={summary} hidesFault={faces.fault !== undefined}>
      <CheckField label="Name the faces" {...ticked(partOf(table, "namedFaces"))} />
      {namedFaces && (
        <ol class="face-rows">
          {itemsOf(faces).map((face, index) => (
            <li key={index}>
              <DieFace face={index + 1} named={namedFacesOf(table.value)} />
              {KEYS.map((key) => (
                <BareField
                  key={key}
                  text={partOf(face, key)}
                  label={`Face ${index + 1}, ${LABELS[key]}`}
                  caption={index === 0 ? LABELS[key] : ""}
                />
              ))}
              <FaultNote fault={face.fault} />
            </li>
          ))}
        </ol>
      )}
      {namedFaces && (
        <p class="quiet">
          They count 1 to 6, from the top. A symbol is one sign or emoji, and may be left out, as may other
          names.
        </p>
      )}
    </FoldedSection>
  );
}
