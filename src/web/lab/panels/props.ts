import type { Design } from "../designs/Design.js";
import { changeDesign } from "../designs/store.js";
import type { Game } from "../draft/readDraft.js";
import type { Binding, FieldFault } from "../parts/forms.js";

/** A panel is shown only while its design's draft makes sense. */
export interface PanelProps {
  readonly design: Design;
  readonly game: Game;
  /** The game that the design started from, if that differs. */
  readonly original?: Game;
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
