import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { refusalOf } from "../../notices.js";
import { TextField } from "../../parts/fields.js";
import { openDesign } from "../address.js";
import { addShared } from "../designs/create.js";
import { linkIn, parseLink } from "../designs/link.js";
import { Refusal } from "../parts/fields.js";

/** Opens a link from anywhere, such as one that leads to its sender's own computer. */
export function PasteLink({ onOpen }: { onOpen?: () => void }): VNode {
  const pasted = useSignal("");
  const refusal = useSignal("");
  const open = (event: Event): void => {
    event.preventDefault();
    refusal.value = refusalOf(() => {
      const shared = parseLink(linkIn(pasted.value));
      onOpen?.();
      openDesign(addShared(shared), shared.tab);
    });
  };
  const paste = (text: string): void => {
    pasted.value = text;
    refusal.value = "";
  };
  return (
    <form class="paste-link" onSubmit={open}>
      <TextField
        label="Paste a link that you were sent"
        value={pasted.value}
        invalid={refusal.value !== ""}
        onChange={paste}
      />
      <button type="submit">Open it</button>
      <Refusal text={refusal.value} />
    </form>
  );
}
