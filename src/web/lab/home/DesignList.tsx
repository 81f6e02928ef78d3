import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { download } from "../../download.js";
import { isRepeat } from "../../parts/isRepeat.js";
import { type Design, titleOf } from "../designs/Design.js";
import { moveEarlierLab } from "../designs/earlierLab.js";
import { changeDesign, designs, erase, unreadable } from "../designs/store.js";
import { focusSoon } from "../parts/focus.js";
import { DesignRow, RowButton } from "./DesignRow.js";

const unmoved = moveEarlierLab();

/** Deleting and restoring leave a design's place in the list as it was. */
function setDeleted({ id, changedAt }: Design, deleted: boolean): void {
  changeDesign(id, () => ({ deleted, changedAt }));
  focusSoon(`[data-design="${id}"] :is(a, button)`);
}

function DeletedRow({ design, isFresh }: { design: Design; isFresh: boolean }): VNode {
  const title = titleOf(design);
  const eraseIt = (event: MouseEvent): void => {
    if (isRepeat(event) || !confirm(`Delete ${title} for good? This cannot be undone.`)) return;
    erase(design.id);
    focusSoon(".lab h1");
  };
  return (
    <li class="design-row deleted" data-design={design.id}>
      <span>
        <b>{title}</b>
        {isFresh && " is deleted."}
      </span>
      <div class="design-tools">
        <RowButton
          verb={isFresh ? "Undo" : "Restore"}
          title={title}
          onClick={() => setDeleted(design, false)}
        />
        <RowButton verb="Delete for good" title={title} onClick={eraseIt} />
      </div>
    </li>
  );
}

function Unreadable({ id, text }: { id: string; text: string }): VNode {
  return (
    <p class="caution">
      <span>A stored design is damaged, or is from a newer Tridice. It is left as it was.</span>
      <button type="button" onClick={() => download(`design ${id}`, "txt", text)}>
        Download its data
      </button>
    </p>
  );
}

export function DesignList(): VNode {
  /** Those deleted on this visit keep their place, with Undo. */
  const fresh = useSignal<readonly string[]>([]);
  const listed = designs.value.filter(({ id, deleted }) => !deleted || fresh.value.includes(id));
  const binned = designs.value.filter((design) => !listed.includes(design));
  const remove = (design: Design): void => {
    fresh.value = [...fresh.value, design.id];
    setDeleted(design, true);
  };
  return (
    <section class="stack my-designs">
      {listed.length > 0 && (
        <>
          <h2>Your designs</h2>
          <ul class="design-rows">
            {listed.map((design) =>
              design.deleted ? (
                <DeletedRow key={design.id} design={design} isFresh />
              ) : (
                <DesignRow key={design.id} design={design} onDelete={() => remove(design)} />
              ),
            )}
          </ul>
          <p class="quiet">
            They are kept in this browser, which may clear them. Download any that you would miss.
          </p>
        </>
      )}
      {[...unreadable.value, ...unmoved].map((stored) => (
        <Unreadable key={stored.id} {...stored} />
      ))}
      {binned.length > 0 && (
        <details>
          <summary>Deleted designs ({binned.length})</summary>
          <ul class="design-rows">
            {binned.map((design) => (
              <DeletedRow key={design.id} design={design} isFresh={false} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
