import type { VNode } from "preact";
import { notice, notify } from "../notices.js";
import { Icon } from "./Icon.js";

export function Notice(): VNode | null {
  if (notice.value === "") return null;
  return (
    <p class="banner">
      <span>{notice.value}</span>
      <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => notify("")}>
        <Icon name="close" />
      </button>
    </p>
  );
}
