/** The second click of a double click, which would act on whatever has moved under the pointer. */
export function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}

const SETTLING_MILLISECONDS = 400;

let timer: number | undefined;

function holdKey(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || event.key === " ";
  if (!presses || !(event.target as Element).closest("main")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes the page deaf for a moment. Call it when a press changes what lies under the
 * finger or has the focus, so that the second half of a double tap stakes nothing.
 */
export function settle(): void {
  const { classList } = document.documentElement;
  classList.add("is-settling");
  addEventListener("keydown", holdKey, true);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    classList.remove("is-settling");
    removeEventListener("keydown", holdKey, true);
  }, SETTLING_MILLISECONDS);
}
