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
