import { computed, signal } from "@preact/signals";

export const VIEWS = { table: "Table", duel: "Duel", lab: "Lab", games: "Saved" } as const;
export type View = keyof typeof VIEWS;

const fragment = signal(location.hash);
addEventListener("hashchange", () => {
  fragment.value = location.hash;
});

/** `#/lab/1.abc` is the view `lab` with the detail `1.abc`. */
export const route = computed((): { view: View; detail: string } => {
  const [, name = "", ...detail] = fragment.value.split("/");
  return { view: Object.hasOwn(VIEWS, name) ? (name as View) : "table", detail: detail.join("/") };
});

export function go(view: View): void {
  location.hash = `#/${view}`;
}

/** Takes a detail that has been acted on out of the address, so that a reload does not act on it again. */
export function dropDetail(): void {
  history.replaceState(null, "", `#/${route.value.view}`);
  fragment.value = location.hash;
}
