import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** For each class, whether the element should have it. */
type Cues = (element: HTMLElement) => Record<string, boolean>;

/** Less than this below the edge is only padding. */
const SLACK_PIXELS = 10;

const moreBelow: Cues = ({ scrollHeight, scrollTop, clientHeight }) => ({
  "has-more": scrollHeight - scrollTop - clientHeight > SLACK_PIXELS,
});

/** Gives a scrolling element a class while some of it is past an edge, as phones show no scroll bar. */
export function useScrollCue(scroller: RefObject<HTMLElement | null>, cues: Cues = moreBelow): void {
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const mark = (): void => {
      for (const [name, isOn] of Object.entries(cues(element))) element.classList.toggle(name, isOn);
    };
    // An observer also reports once as it starts, which covers new content.
    const observer = new ResizeObserver(mark);
    observer.observe(element, { box: "border-box" });
    element.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", mark);
    };
  });
}
