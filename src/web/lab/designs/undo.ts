import { signal } from "@preact/signals";
import type { Draft } from "../draft/Draft.js";
import type { Design } from "./Design.js";
import { changeDesign } from "./store.js";

const MOST_STEPS = 200;

/** The drafts that a design has had in this tab, oldest first, and which of them it has now. */
interface Steps {
  readonly drafts: readonly Draft[];
  readonly now: number;
  /** The text field that made the last of them. */
  readonly typedIn?: string;
}

const stepsById = signal<Readonly<Record<string, Steps>>>({});

/** A change from another tab starts the steps afresh, so that Undo never takes it back unseen. */
function stepsOf({ id, draft }: Design): Steps {
  const steps = stepsById.value[id];
  return steps?.drafts[steps.now] === draft ? steps : { drafts: [draft], now: 0 };
}

function moveTo(id: string, steps: Steps): Pick<Design, "draft"> {
  stepsById.value = { ...stepsById.value, [id]: steps };
  return { draft: steps.drafts[steps.now] };
}

export function editDraft(id: string, change: (draft: Draft) => Draft, typedIn?: string): void {
  changeDesign(id, (design) => {
    const steps = stepsOf(design);
    const typingOn = typedIn !== undefined && typedIn === steps.typedIn;
    const earlier = steps.drafts.slice(0, typingOn ? steps.now : steps.now + 1).slice(-MOST_STEPS);
    return moveTo(id, { drafts: [...earlier, change(design.draft)], now: earlier.length, typedIn });
  });
}

/** The way to undo (-1) or redo (1), if there is such a step. */
export function stepBy(design: Design, direction: -1 | 1): (() => void) | undefined {
  const { drafts, now } = stepsOf(design);
  if (!drafts[now + direction]) return undefined;
  return () => changeDesign(design.id, () => moveTo(design.id, { drafts, now: now + direction }));
}
