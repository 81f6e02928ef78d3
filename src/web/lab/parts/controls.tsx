import type { VNode } from "preact";
import { TextField } from "../../parts/fields.js";
import { Icon, type IconName } from "../../parts/Icon.js";
import type { Binding, FieldFault } from "./forms.js";

interface FieldProps {
  readonly label: string;
  readonly text: Binding<string>;
  /** Shown in place of the label, which screen readers still get. */
  readonly caption?: string;
  /** What an empty field stands for. */
  readonly placeholder?: string;
  readonly numeric?: boolean;
}

/** A text field that is marked when it has a fault. The row around it shows the message. */
export function BareField({ text: { value, fault, update }, ...looks }: FieldProps): VNode {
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
  if (!fault) return null;
  if (fault.isNextStep) return <p class="quiet next-step">{fault.text}</p>;
  return (
    <p class="fault field-fault" role="alert">
      {fault.text}
    </p>
  );
}

/** A text field, and under it any fault. In a grid of fields the fault takes a line of its own. */
export function Field(props: FieldProps): VNode {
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
export function NotOpened({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="warning not-opened" role="alert" key={text} ref={reveal}>
      {text}
    </p>
  ) : null;
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Without one, the button looks disabled but can still hold the focus. */
  readonly onClick: ((event: MouseEvent) => void) | undefined;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): VNode {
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

/** Runs `work` once the changes just made are on the page. Preact renders them before the next task. */
export function afterRender(work: () => void): void {
  setTimeout(work);
}

/** Gives the focus to what is about to appear. A field's text is selected, to be typed over. */
export function focusSoon(selector: string): void {
  afterRender(() => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}
