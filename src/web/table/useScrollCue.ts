import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Less than this below the edge is only padding. */
const SLACK_PIXELS = 10;

/** Gives a scrolling element the class `has-more` while some of it is below its edge, as phones show no scroll bar. */
export function useScrollCue(scroller: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const mark = (): void => {
      const below = element.scrollHeight - element.scrollTop - element.clientHeight;
      element.classList.toggle("has-more", below > SLACK_PIXELS);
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
