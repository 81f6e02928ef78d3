/** A key presses the button that names it in `aria-keyshortcuts`. A key that is held down acts once. */
export function onShortcut(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isTyping = (event.target as Element).matches("input[type=text]");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping) return;
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  // Like a tap, it does nothing while the screen is settling. Faces are typed in runs, and none may be lost.
  if (button && (/\d/.test(event.key) || getComputedStyle(button).pointerEvents !== "none")) button.click();
}
