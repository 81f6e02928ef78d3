import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { counted } from "../../../support/text.js";
import { TextField } from "../../parts/fields.js";
import { isRepeat } from "../../parts/isRepeat.js";
import { addressOfDesign } from "../address.js";
import { addCopy } from "../designs/create.js";
import { type Design, titleOf } from "../designs/Design.js";
import { changeDesign, isSaved } from "../designs/store.js";
import { readDraft } from "../draft/readDraft.js";
import { focusSoon } from "../parts/focus.js";

interface ButtonProps {
  readonly verb: string;
  readonly title: string;
  readonly onClick: (event: MouseEvent) => void;
}

export function RowButton({ verb, title, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={`${verb}: ${title}`}
      onClick={(event) => isRepeat(event) || onClick(event)}
    >
      {verb}
    </button>
  );
}

/** "5 bets · from Chuck-a-luck · 25 Dec, 10:54" */
function aboutText({ draft, source, changedAt }: Design): string {
  const kind = draft.kind === "table" ? counted(draft.bets.length, "bet") : "A duel";
  const when = new Date(changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${kind} · from ${source} · ${when}`;
}

/** Each key is stored at once, and the row keeps its place meanwhile. */
function Renaming({ design: { id, draft }, onDone }: { design: Design; onDone: () => void }): VNode {
  const rename = (name: string): void =>
    changeDesign(id, (latest) => ({ draft: { ...latest.draft, name }, changedAt: latest.changedAt }));
  const finish = (event: Event): void => {
    event.preventDefault();
    onDone();
  };
  return (
    <form class="renaming" onSubmit={finish}>
      <TextField label="Name" value={draft.name} onChange={rename} />
      <button type="submit" class="primary">
        Done
      </button>
    </form>
  );
}

export function DesignRow({ design, onDelete }: { design: Design; onDelete: () => void }): VNode {
  const { id } = design;
  const title = titleOf(design);
  const renaming = useSignal(false);
  const setRenaming = (isOn: boolean) => (): void => {
    renaming.value = isOn;
    focusSoon(`[data-design="${id}"] :is(a, input)`);
  };
  return (
    <li class="design-row" data-design={id}>
      {renaming.value ? (
        <Renaming design={design} onDone={setRenaming(false)} />
      ) : (
        <>
          <a href={addressOfDesign(id)}>
            <b>{title}</b> {!isSaved(id) && <em class="design-tag">Not saved</em>}
            {readDraft(design.draft).fault && <em class="design-tag">Unfinished</em>}{" "}
            <small>{aboutText(design)}</small>
          </a>
          <div class="design-tools">
            <RowButton verb="Rename" title={title} onClick={setRenaming(true)} />
            <RowButton
              verb="Copy"
              title={title}
              onClick={() => focusSoon(`[data-design="${addCopy(design)}"] a`)}
            />
            <RowButton verb="Delete" title={title} onClick={onDelete} />
          </div>
        </>
      )}
    </li>
  );
}
