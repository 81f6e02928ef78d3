import { computed, signal } from "@preact/signals";
import { newId, readStored, storedKeys, writeStored } from "../../storage.js";
import { checkedDraftOf } from "../draft/CheckedDraft.js";
import { diceDraft } from "../draft/conversion.js";
import { type Design, designTitle, withoutSuggestions } from "./Design.js";
import { pack, unpack } from "./link.js";

/** In version 1 the forms are filled in whole, and the drafts have no weights. */
const STORED_VERSION = 2;

function formatDesign({ id: _, ...content }: Design): string {
  return pack(STORED_VERSION, content);
}

function fromVersion1(found: Design): Design {
  const [draft, origin] = [found.draft, found.origin].map((each) => ({ ...each, ...diceDraft(undefined) }));
  const game = checkedDraftOf(draft) ?? checkedDraftOf(origin);
  return { ...found, draft, origin, ...(game && withoutSuggestions(game, found)) };
}

/** The data's shape is trusted: only `formatDesign` writes text with a right checksum. */
function parseDesign(id: string, text: string): Design | undefined {
  const opened = unpack(STORED_VERSION, text);
  if ("cause" in opened) return undefined;
  const design = { ...(opened.data as Design), id };
  return opened.version === 1 ? fromVersion1(design) : design;
}

// Each design has a key of its own in local storage, and only a change to that design writes it.
const PREFIX = "design:";

interface Entry {
  /** Missing when what is stored cannot be read. */
  readonly design?: Design;
  /** What storage held when this tab last read or wrote it. */
  readonly stored?: string;
  /** Why the design differs from what is stored, after a failed write. */
  readonly unsaved?: string;
}

const entries = signal<ReadonlyMap<string, Entry>>(new Map());

/** The last changed comes first. */
export const designs = computed((): Design[] =>
  [...entries.value.values()].flatMap(({ design }) => design ?? []).sort((a, b) => b.changedAt - a.changedAt),
);

/** The designs that a reload would lose changes to, and why. */
export const unsaved = computed((): { design: Design; cause: string }[] =>
  [...entries.value.values()].flatMap(({ design, unsaved: cause }) =>
    design && cause ? { design, cause } : [],
  ),
);

/** Stored text that is damaged, or from a newer Tridice. It is left as it is. */
export const unreadable = computed((): { id: string; text: string }[] =>
  [...entries.value].flatMap(([id, { design, stored = "" }]) => (design ? [] : { id, text: stored })),
);

function setEntry(id: string, entry: Entry | undefined): void {
  const changed = new Map(entries.peek());
  if (entry) changed.set(id, entry);
  else changed.delete(id);
  entries.value = changed;
}

export function findDesign(id: string): Design | undefined {
  return entries.value.get(id)?.design;
}

export function isSaved(id: string): boolean {
  const entry = entries.value.get(id);
  return entry?.design !== undefined && entry.unsaved === undefined;
}

/** Another tab stored a version that this one never saw, so keep it as a separate design. Returns why, if that fails. */
function keepOtherVersion(id: string, text: string): string | undefined {
  const theirs = parseDesign(id, text);
  if (!theirs) return "another tab has stored something else in its place";
  const draft = { ...theirs.draft, name: `${designTitle(theirs)} (other tab)` };
  const design = { ...theirs, id: newId(), draft };
  const stored = formatDesign(design);
  const failure = writeStored(PREFIX + design.id, stored);
  if (!failure) setEntry(design.id, { design, stored });
  return failure;
}

/** Stores a design. If that fails it is still held in this tab, and listed in `unsaved`. */
export function storeDesign(design: Design): void {
  const { id } = design;
  let stored = entries.peek().get(id)?.stored;
  const found = readStored(PREFIX + id);
  let failure = found === undefined || found === stored ? undefined : keepOtherVersion(id, found);
  if (!failure) {
    const text = formatDesign(design);
    failure = writeStored(PREFIX + id, text);
    stored = failure ? found : text;
  }
  setEntry(id, { design, stored, unsaved: failure });
}

/** Loads what other tabs have stored, except over changes that this tab could not save. */
function refresh(): void {
  const ids = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  for (const id of new Set([...ids, ...entries.peek().keys()])) {
    const entry = entries.peek().get(id);
    const stored = readStored(PREFIX + id);
    if (entry?.unsaved || stored === entry?.stored) continue;
    if (stored !== undefined) setEntry(id, { design: parseDesign(id, stored), stored });
    else if (!entry?.design || entry.design.deleted) setEntry(id, undefined);
    else setEntry(id, { design: entry.design, unsaved: "this browser's storage has been cleared" });
  }
}

export function changeDesign(id: string, change: (design: Design) => Partial<Design>): void {
  const design = findDesign(id);
  if (design) storeDesign({ ...design, deleted: false, changedAt: Date.now(), ...change(design) });
}

export function saveAgain(): void {
  for (const { design } of unsaved.peek()) storeDesign(design);
}

/** Deletes a design for good, which may make room for those that are unsaved. */
export function eraseDesign(id: string): void {
  writeStored(PREFIX + id, undefined);
  setEntry(id, undefined);
  saveAgain();
}

refresh();
// A tab that was asleep, or in the Back button's cache, has missed its storage events.
for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, refresh);
addEventListener("beforeunload", (event) => {
  saveAgain();
  if (unsaved.peek().some(({ design }) => !design.deleted)) event.preventDefault();
});
