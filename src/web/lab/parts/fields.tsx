import type { VNode } from "preact";
import { TextField } from "../../parts/fields.js";
import type { Binding, FieldFault } from "./Binding.js";

interface Props {
  readonly label: string;
  readonly text: Binding<string>;
  /** Shown in place of the label, which screen readers still get. */
  readonly caption?: string;
  /** What an empty field stands for. */
  readonly placeholder?: string;
  readonly numeric?: boolean;
}

/** A text field that is marked when at fault. The message is left to the row that it is in. */
export function BareField({ text: { value, fault, update }, ...looks }: Props): VNode {
  return (
    <TextField
      {...looks}
      value={value}
      invalid={fault !== undefined}
      onChange={(typed) => update(() => typed, "")}
    />
  );
}

export function FaultNote({ fault }: { fault: FieldFault | undefined }): VNode | null {
  return fault ? (
    <p class="fault field-fault" role="alert">
      {fault.text}
    </p>
  ) : null;
}

/** A text field, and under it any fault. In a grid of fields the fault takes a line of its own. */
export function Field(props: Props): VNode {
  return (
    <>
      <BareField {...props} />
      <FaultNote fault={props.text.fault} />
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Why something could not be opened, brought into view. */
export function Refusal({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="caution not-opened" role="alert" key={text} ref={reveal}>
      {text}
    </p>
  ) : null;
}
