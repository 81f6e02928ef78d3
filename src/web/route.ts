import { batch, computed, signal } from "@preact/signals";
import { notice } from "./notices.js";
import { settle } from "./parts/doubleTap.js";

/** The first part of an address. `table` and `duel` lead on to the latest game of that kind. */
const VIEWS = ["home", "play", "new", "game", "table", "duel", "games", "standings", "lab"] as const;
export type View = (typeof VIEWS)[number];

/** Each step in the history is marked, to tell whether Back would leave the app. */
const [FIRST_STEP, LATER_STEP] = ["first", "later"];
if (history.state === null) history.replaceState(FIRST_STEP, "");

const fragment = signal(location.hash);

/** `#/lab/1.abc` is the view `lab` with the detail `1.abc`. */
export const route = computed((): { view: View; detail: string } => {
  const [, name, ...detail] = fragment.value.split("/");
  return { view: VIEWS.find((view) => view === name) ?? "home", detail: detail.join("/") };
});

function arrive(): void {
  if (fragment.peek() === location.hash) return;
  if (history.state === null) history.replaceState(LATER_STEP, "");
  batch(() => {
    notice.value = "";
    fragment.value = location.hash;
  });
}
addEventListener("hashchange", arrive);

export function addressOf(view: View, detail = ""): string {
  return view === "home" ? "#/" : `#/${view}${detail && `/${detail}`}`;
}

/** Goes to another page, leaving any notice behind. */
export function go(view: View, detail = ""): void {
  location.hash = addressOf(view, detail);
  arrive();
}

/** Changes the address without a step for Back to return to. */
export function replaceAddress(view: View, detail = ""): void {
  history.replaceState(history.state, "", addressOf(view, detail));
  fragment.value = location.hash;
}

/** Goes to the page before this one, or to the front door if the visit began here. */
export function goBack(): void {
  settle();
  if (history.state === LATER_STEP) history.back();
  else replaceAddress("home");
}
