import type { VNode } from "preact";

const STROKES = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  back: "M15 5l-7 7 7 7",
  open: "M6 9l6 6 6-6",
  add: "M12 5v14M5 12h14",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
};

export function Icon({ name }: { name: keyof typeof STROKES }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: keyof typeof STROKES;
  readonly label: string;
  /** With none the button is shown as disabled, but keeps the focus. */
  readonly onClick: ((event: MouseEvent) => void) | undefined;
}

export function IconButton({ icon, label, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="glyph-button"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
