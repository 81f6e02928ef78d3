type Side = "left" | "right" | "top" | "bottom";

/** For each arrow: the side that leads, the side that trails, and which way that is along its axis. */
const ARROWS: Readonly<Record<string, readonly [Side, Side, number]>> = {
  ArrowLeft: ["left", "right", -1],
  ArrowRight: ["right", "left", 1],
  ArrowUp: ["top", "bottom", -1],
  ArrowDown: ["bottom", "top", 1],
};

/** The nearest spot that lies wholly that way. Left and right keep to the row, so they stop at its ends. */
function spotBeside(
  from: Element,
  [leading, trailing, sign]: readonly [Side, Side, number],
): HTMLElement | undefined {
  const isAcross = leading === "left" || leading === "right";
  const [low, high] = isAcross ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const here = from.getBoundingClientRect();
  return [...document.querySelectorAll<HTMLElement>("[data-spot]")]
    .map((spot) => {
      const there = spot.getBoundingClientRect();
      const ahead = (there[trailing] - here[leading]) * sign;
      const apart = Math.max(0, there[low] - here[high], here[low] - there[high]);
      const offCentre = Math.abs(there[low] + there[high] - here[low] - here[high]);
      return { spot, ahead, apart, distance: ahead + 2 * apart + offCentre / 10 };
    })
    .filter(({ ahead, apart }) => ahead > -1 && !(isAcross && apart > 0))
    .sort((one, other) => one.distance - other.distance)[0]?.spot;
}

/** Arrow keys move among the spots. */
export function onArrowKey(event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
  event.preventDefault();
  spotBeside(event.currentTarget as Element, ARROWS[event.key])?.focus();
}
