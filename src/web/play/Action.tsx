import type { VNode } from "preact";

interface Props {
  readonly label: string;
  readonly shortcut?: string;
  readonly usable: boolean;
  readonly onPress: () => void;
}

/** A button that stays focusable while it has nothing to do, so the keyboard never loses its place. */
export function Action({ label, shortcut, usable, onPress }: Props): VNode {
  return (
    <button type="button" aria-keyshortcuts={shortcut} aria-disabled={!usable} onClick={onPress}>
      {label}
    </button>
  );
}

/** A ref for a control that replaces another. It takes the focus if a press has left that nowhere. */
export function inheritFocus(element: HTMLElement | null): void {
  queueMicrotask(() => {
    const isLost = document.activeElement === document.body && navigator.userActivation?.hasBeenActive;
    if (isLost) element?.focus({ preventScroll: true });
  });
}
