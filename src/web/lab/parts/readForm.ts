import type Fraction from "fraction.js";
import { parseShare } from "../../../odds/fractions.js";
import { TridiceError } from "../../../support/errors.js";
import type { FieldFault, Path } from "./Binding.js";

class FieldError extends Error {
  readonly path: Path;

  constructor(path: Path, text: string) {
    super(text);
    this.path = path;
  }
}

export function refuseField(path: Path, label: string, reason: string): never {
  throw new FieldError(path, reason.startsWith(label) ? reason : `${label}: ${reason}`);
}

/** Reads one field, inside `readForm`. A refusal names the field by its label. */
export function inField<Value>(
  path: Path,
  label: string,
  text: string,
  read: (text: string) => Value,
): Value {
  if (text.trim() === "") refuseField(path, label, "Fill this in.");
  try {
    return read(text);
  } catch (error) {
    if (error instanceof TridiceError) refuseField(path, label, error.reason ?? error.message);
    throw error;
  }
}

/** What a form says, or else its first fault. */
export function readForm<Value>(read: () => Value): { value?: Value; fault?: FieldFault } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof FieldError) return { fault: { path: error.path, text: error.message } };
    throw error;
  }
}

/** A percentage, with its sign or without. A fraction such as 1/20 is a share of the whole. */
export function parsePercent(text: string): Fraction {
  return parseShare(/^[-+−\d.,\s]+$/.test(text) ? `${text.trim()}%` : text);
}
