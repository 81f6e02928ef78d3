import { signal } from "@preact/signals";
import { TridiceError } from "../support/TridiceError.js";

/** Stays in view until it is dismissed, or the visitor goes to another page. */
export const notice = signal("");

export function notify(text: string): void {
  notice.value = text;
}

/** Read out by screen readers. The count makes the same words count as new. */
export const announcement = signal({ text: "", count: 0 });

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

/** Runs `work`, and gives the reason if it is refused. */
export function refusalOf(work: () => void): string {
  try {
    work();
    return "";
  } catch (error) {
    if (error instanceof TridiceError) return error.message;
    throw error;
  }
}
