import type { VNode } from "preact";
import type { Design } from "../designs/Design.js";
import { editDraft, stepBy } from "../designs/undo.js";
import type { Draft, DuelDraft, TableDraft } from "../draft/Draft.js";
import { gameOf, readDraft } from "../draft/readDraft.js";
import { IconButton } from "../parts/controls.js";
import type { Binding } from "../parts/forms.js";
import { DuelForm } from "./DuelForm.js";
import { TableForm } from "./TableForm.js";

/** The form for a design's rules. */
export function Editor({ design: { id, draft, origin } }: { design: Design }): VNode {
  const whole: Binding<Draft> = {
    value: draft,
    fault: readDraft(draft).fault,
    update: (change, typedIn) => editDraft(id, change, typedIn),
  };
  return draft.kind === "table" ? (
    <TableForm table={whole as Binding<TableDraft>} origin={gameOf(origin)} />
  ) : (
    <DuelForm duel={whole as Binding<DuelDraft>} />
  );
}

/** Takes the focus to the field at fault in the editor, or to its row. */
export function showFault(): void {
  const note = document.querySelector(".editor .field-fault");
  const field = document.querySelector<HTMLElement>('.editor [aria-invalid="true"]');
  (field ?? note?.parentElement?.querySelector<HTMLElement>("button, input"))?.focus({ preventScroll: true });
  note?.scrollIntoView({ block: "center" });
}

/** Undo and Redo, and any doubt about the rules. It stays in view below the form. */
export function EditBar({ design }: { design: Design }): VNode | null {
  const { fault, warnings } = readDraft(design.draft);
  const [undo, redo] = [stepBy(design, -1), stepBy(design, 1)];
  if (!undo && !redo && !fault && warnings.length === 0) return null;
  return (
    <div class="edit-bar">
      {fault ? (
        <button type="button" class="to-fault" onClick={showFault}>
          Figures held back. Show why
        </button>
      ) : (
        <p role="status">{warnings[0]}</p>
      )}
      <IconButton icon="undo" label="Undo" onClick={undo} />
      <IconButton icon="redo" label="Redo" onClick={redo} />
    </div>
  );
}
