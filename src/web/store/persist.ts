let hasAsked = false;

/** Asks the browser not to clear the games when it runs short of room. Firefox puts that to the visitor, so once is enough. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
}
