import type { VNode } from "preact";
import type { RuleSet } from "../../../games/RuleSet.js";
import type { Design } from "../designs/Design.js";
import { editDraft, stepBy } from "../designs/undo.js";
import type { CheckedDraft } from "../draft/CheckedDraft.js";
import type { Draft } from "../draft/Draft.js";
import { readDraft } from "../draft/readDraft.js";
import { IconButton } from "../parts/controls.js";
import type { Binding } from "../parts/forms.js";

/** What the form for a table's or a duel's rules is given. */
export interface FormProps<Kind extends Draft, Rules extends RuleSet> {
  readonly draft: Binding<Kind>;
  /** Missing while the draft has a fault. */
  readonly game?: CheckedDraft<Rules>;
  /** The game that the design started from, if that differs. */
  readonly original?: CheckedDraft<Rules>;
}

export function draftBinding({ id, draft }: Design): Binding<Draft> {
  return {
    value: draft,
    fault: readDraft(draft).fault,
    update: (change, typedIn) => editDraft(id, change, typedIn),
  };
}

/** Takes the focus to the field at fault in the editor, or to its row. */
export function showFault(): void {
  const note = document.querySelector(".editor .field-fault");
  const field = document.querySelector<HTMLElement>('.editor [aria-invalid="true"]');
  (field ?? note?.parentElement?.querySelector<HTMLElement>("button, input"))?.focus({ preventScroll: true });
  note?.scrollIntoView({ block: "center" });
}

/** Undo and Redo, with any fault or warning about the rules. It stays in view below the form. */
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
