/** What the app tells the visitor: a notice on the screen, and announcements for screen readers. */
import { signal } from "@preact/signals";

/** Stays in view until it is dismissed, or the visitor goes to another page. */
export const notice = signal("");

export function notify(text: string): void {
  notice.value = text;
}

/** Read out by screen readers. The count makes the same words count as new. */
export const announcement = signal({ text: "", count: 0 });

/** After this it is wiped, or it would be found again on later pages. */
const ANNOUNCED_MILLISECONDS = 15_000;

let wiping: number | undefined;

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
  clearTimeout(wiping);
  if (text) wiping = window.setTimeout(announce, ANNOUNCED_MILLISECONDS, "");
}
