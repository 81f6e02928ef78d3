import type { RuleSet } from "../../../games/RuleSet.js";
import type { Design } from "../designs/Design.js";
import { changeDesign } from "../designs/store.js";
import type { CheckedDraft } from "../draft/CheckedDraft.js";
import type { Binding, FieldFault } from "../parts/forms.js";

/** A panel is what a tab shows. It is drawn only while the design's draft has no fault. */
export interface PanelProps<Rules extends RuleSet = RuleSet> {
  readonly design: Design;
  readonly game: CheckedDraft<Rules>;
  /** The game that the design started from, if that differs. */
  readonly original?: CheckedDraft<Rules>;
}

export function formOf<Key extends "plan" | "night">(
  design: Design,
  key: Key,
  fault: FieldFault | undefined,
): Binding<Design[Key]> {
  return {
    value: design[key],
    fault,
    update: (change) => changeDesign(design.id, (latest) => ({ [key]: change(latest[key]) })),
  };
}
