const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The next spot in reading order, or the nearest one above or below. */
function spotBeside(from: HTMLElement, [across, down]: readonly [number, number]): HTMLElement | undefined {
  const spots = [...document.querySelectorAll<HTMLElement>(".spot")];
  if (down === 0) return spots[spots.indexOf(from) + across];
  const [x, y] = centreOf(from);
  return spots
    .map((spot) => ({ spot, aside: Math.abs(centreOf(spot)[0] - x), ahead: (centreOf(spot)[1] - y) * down }))
    .filter(({ ahead }) => ahead > 10)
    .sort((a, b) => 20 * (a.ahead - b.ahead) + a.aside - b.aside)[0]?.spot;
}

/** Arrow keys move among the spots, and a letter presses the button that names it as its shortcut. */
export function onTableKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !event.key.startsWith("Arrow")))
    return;
  const target = event.target as HTMLElement;
  if (Object.hasOwn(ARROWS, event.key) && target.matches(".spot")) {
    event.preventDefault();
    spotBeside(target, ARROWS[event.key])?.focus();
  } else if (/^[a-z]$/i.test(event.key)) {
    document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
  }
}
