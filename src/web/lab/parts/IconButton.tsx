import type { VNode } from "preact";
import { Icon, type IconName } from "../../parts/Icon.js";

interface Props {
  readonly icon: IconName;
  readonly label: string;
  /** With none the button is shown as disabled, but keeps the focus. */
  readonly onClick: ((event: MouseEvent) => void) | undefined;
}

export function IconButton({ icon, label, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
