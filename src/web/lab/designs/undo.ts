import { signal } from "@preact/signals";
import type { Draft } from "../draft/Draft.js";
import type { Design } from "./Design.js";
import { changeDesign } from "./store.js";

const MOST_STEPS = 200;

/** The drafts that a design has had since this page was loaded, oldest first, and which of them it has now. */
interface Steps {
  readonly drafts: readonly Draft[];
  readonly now: number;
}

const stepsById = signal<Readonly<Record<string, Steps>>>({});

/** The design and the text field that are being typed in. Keys typed there are undone together. */
let typingIn: string | undefined;

/** Makes the next key that is typed the start of a new step. */
export function endTyping(): void {
  typingIn = undefined;
}

/** Adds a step, in place of any that were undone. */
function withStep({ drafts, now }: Steps, draft: Draft): Steps {
  const earlier = drafts.slice(0, now + 1).slice(-MOST_STEPS);
  return { drafts: [...earlier, draft], now: earlier.length };
}

/** A change that was made elsewhere, such as in another browser tab, counts as one more step. */
function stepsOf({ id, draft }: Design): Steps {
  const steps = stepsById.value[id] ?? { drafts: [draft], now: 0 };
  return JSON.stringify(steps.drafts[steps.now]) === JSON.stringify(draft) ? steps : withStep(steps, draft);
}

function moveTo(id: string, steps: Steps): Pick<Design, "draft"> {
  stepsById.value = { ...stepsById.value, [id]: steps };
  return { draft: steps.drafts[steps.now] };
}

/** For `changeDesign`: gives the design a new draft, as a step that can be undone. `typedIn` names a text field. */
export function withDraft(design: Design, draft: Draft, typedIn?: string): Pick<Design, "draft"> {
  const { drafts, now } = stepsOf(design);
  const field = typedIn && `${design.id}.${typedIn}`;
  const isSameStep = field !== undefined && field === typingIn;
  typingIn = field;
  return moveTo(design.id, withStep({ drafts, now: isSameStep ? now - 1 : now }, draft));
}

/** A function that undoes (-1) or redoes (1) one step, if there is such a step. */
export function stepBy(design: Design, direction: -1 | 1): (() => void) | undefined {
  const { drafts, now } = stepsOf(design);
  if (!drafts[now + direction]) return undefined;
  return () => {
    endTyping();
    changeDesign(design.id, () => moveTo(design.id, { drafts, now: now + direction }));
  };
}
